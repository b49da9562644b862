"""Why it makes no difference which card is played. ties.py is the list, and the rest serves it."""
