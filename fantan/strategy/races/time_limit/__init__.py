"""Stops a pupil's function that takes too long. Start reading at stopwatch.py."""
