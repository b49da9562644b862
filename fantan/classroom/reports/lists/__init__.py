"""Reads a list for `read_results`, and turns a file into rows. Start at reading.py."""
