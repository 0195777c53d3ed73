"""Make, prove and explain Evolomino and Fillomino puzzles."""
