"""What omino raises."""


class OminoError(ValueError):
    """Bad input. The message is one line that names the cause and its place."""


class FormatError(OminoError):
    """Text that cannot be read, or a puzzle that a format cannot hold."""


class PuzzleError(OminoError):
    """Text that reads well but is no puzzle, or rows that do not fit their puzzle."""


class OptionError(OminoError):
    """An option that is wrong, or a puzzle that cannot be made as it was asked for."""


class ReadWarning(UserWarning):
    """A text was read, but may have been meant another way, or held more than was kept."""


class JudgesDisagreeError(RuntimeError):
    """The rules, the proof and the techniques disagree: a bug in omino, never bad input."""
