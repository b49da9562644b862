"""Thousands of hands played to their end at once, in NumPy."""
