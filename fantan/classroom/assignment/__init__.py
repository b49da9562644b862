"""The work that a class is set, its codes, and a learner's way through it."""
