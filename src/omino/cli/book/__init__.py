"""`omino book`: its options, and the puzzles that it makes or reads."""
