"""Painting scenes, and laying out pages."""
