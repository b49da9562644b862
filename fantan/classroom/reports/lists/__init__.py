"""Reads the names and result codes in a teacher's list. Start at roster.py."""
