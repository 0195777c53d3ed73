"""Which message tells each kind of claim, and the values that it is given."""
