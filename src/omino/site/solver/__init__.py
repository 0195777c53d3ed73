"""MiniSat alone, cut out of python-sat's library for WebAssembly. See docs/site.md."""
