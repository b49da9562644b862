"""Why one card does better than another. reasons.py is the list, and the rest serves it."""
