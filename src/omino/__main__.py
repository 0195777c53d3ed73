"""`python -m omino`, which is the `omino` command."""

import sys

from omino.cli import main

if __name__ == "__main__":
    sys.exit(main())
