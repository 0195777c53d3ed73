"""The rough board, which both styles ask what the easier techniques would fill."""
