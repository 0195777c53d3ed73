"""The quick style: a short search for long chains, which need few clues."""
