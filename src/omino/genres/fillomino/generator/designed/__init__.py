"""The designed style: a pattern of clues, some play with its numbers, and its polishing."""
