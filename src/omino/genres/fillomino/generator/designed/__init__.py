"""The designed style: a pattern of clues, a theme for its numbers, and its polishing."""
