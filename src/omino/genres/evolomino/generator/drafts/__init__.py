"""Finishing a setter's draft."""
