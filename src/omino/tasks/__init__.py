"""A puzzle as a question for a reasoning model, and the score of a reply."""
