"""The answer maker, which both styles and drafts use: it fits chains of blocks under arrows."""
