"""The quick style: answers to plant, and the trials that thin them."""
