"""The app: the game, its port, the local server and the browser's code."""
