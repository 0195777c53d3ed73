"""The designed style: a pattern of clues, and the search that numbers it or a draft."""
