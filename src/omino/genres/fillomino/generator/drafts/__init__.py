"""Finishing a setter's draft, by the searches of either style."""
