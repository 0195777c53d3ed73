"""What a technique is, and the board that it works on."""


class Board:
    pass
