"""Tournaments and experiments: ways of playing, set against each other on the same deals."""
