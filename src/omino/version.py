"""The versions of the package and of its generator."""

__version__ = "0.1.0"

# Raise this whenever a change alters what any code makes.
GENERATOR_VERSION = 4
