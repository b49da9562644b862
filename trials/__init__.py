"""Checks that are too slow for CI, or need installs of their own: `python3 start.py trials`.

Each file's docstring says what it tries, and what it does not.
"""
