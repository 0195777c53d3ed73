"""Making sense of what people type, for grids of clues and for the rows of an attempt."""
