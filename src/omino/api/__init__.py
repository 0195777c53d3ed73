"""The functions and results that `omino` exports."""
