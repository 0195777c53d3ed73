"""Giving numbers to a pattern of cells: for designs, for drafts, and for a few chosen numbers."""
