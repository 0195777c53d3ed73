"""Small variant puzzles with one answer, for the tests of the app."""

CHECKERED = "fillomino/v:checkered/4/3/34g4n"
CHECKERED_ANSWER = [[3, 4, 4, 4], [3, 3, 4, 3], [2, 2, 3, 3]]
# It has a circle, a grey cell, two holes at corners and one inside.
SNAKES = "snakepit/4/3/0332h0j0100i"
SNAKES_ANSWER = [[0, 3, 3, 2], [4, 3, 0, 2], [4, 4, 4, 0]]
