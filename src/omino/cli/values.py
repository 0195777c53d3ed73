"""Reading the numbers and sizes that options hold."""

import argparse
import re


def positive(text: str) -> int:
    if not re.fullmatch(r"\d{1,18}", text.strip()) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number, 1 or more, not {text!r:.30}")
    return int(text)


def port(text: str) -> int:
    if not re.fullmatch(r"\d{1,5}", text.strip()) or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"expected a port from 0 to 65535, not {text!r:.30}")
    return int(text)


def address(text: str) -> str:
    """Dask would fill in a missing host or port itself."""
    match = re.fullmatch(r"(?:[a-z]+://)?(?:[\w.-]+|\[[\w:.%]+\]):(\d{1,5})/?", text.strip())
    if not match or not 0 < int(match[1]) <= 65535:
        raise argparse.ArgumentTypeError(
            f"expected an address such as tcp://127.0.0.1:8786, not {text!r:.60}"
        )
    return match[0].removesuffix("/")


def seconds(text: str) -> float:
    try:
        if (seconds := float(text)) >= 0:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number of seconds, 0 or more, not {text!r:.30}")


def size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,18})(?:\s*[xX×]\s*(\d{1,18}))?", text.strip())
    if not match:
        raise argparse.ArgumentTypeError(f"expected a size such as 8 or 10x6, not {text!r:.30}")
    return int(match[1]), int(match[2] or match[1])
