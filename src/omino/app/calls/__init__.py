"""The calls that the browser makes, one module for each area of the app."""
