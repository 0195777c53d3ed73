"""What works for any genre: proving, reasoning and making."""
