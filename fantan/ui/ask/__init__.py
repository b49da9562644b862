"""Ask the coach: a position of your own, a game at a real table, or a code."""
