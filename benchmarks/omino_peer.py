"""omino as a peer. It uses only the public API, so it also serves another checkout:

--peer "env PYTHONPATH=../older/src python benchmarks/omino_peer.py"
"""

import sys
import time

import omino

# Imports are lazy, so start-up is not over until each genre has been used.
_WARM_UP = ("fillomino/4/4/j123j1j", "evolmino/4/4/619060g33f34")


def main() -> None:
    for link in _WARM_UP:
        omino.solve(omino.parse(link))
    print("ready", flush=True)
    for line in sys.stdin:
        start = time.process_time()
        proof = omino.solve(omino.parse(line), timeout=None)
        print(proof.status.value, time.process_time() - start, flush=True)


if __name__ == "__main__":
    main()
