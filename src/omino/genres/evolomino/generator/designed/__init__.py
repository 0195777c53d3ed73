"""The designed style: a few calm arrows that echo each other, and black cells in lines."""
