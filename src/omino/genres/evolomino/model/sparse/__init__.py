"""A second proof, by cases, for a few short arrows whose blocks must reach far across open grid."""

from omino.genres.evolomino.model.sparse.finder import CaseFinder, is_sparse

__all__ = ["CaseFinder", "is_sparse"]
