"""Messages whose ids the code works out. Each module lists some as `IDS`, from their source."""
