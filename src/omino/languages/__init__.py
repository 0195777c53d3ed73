"""What players, pupils and readers meet, in each language. Each has one Fluent file here."""
