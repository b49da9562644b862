"""Exercises: what they are made of, each kind, and the questions that the engine answers."""
