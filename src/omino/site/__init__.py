"""The app as static files, with Python running in the visitor's browser. See docs/site.md."""
