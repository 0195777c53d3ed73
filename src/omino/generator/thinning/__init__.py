"""Planting an answer and thinning its clues: all of the quick style, and part of the others."""
