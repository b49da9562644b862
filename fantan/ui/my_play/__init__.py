"""The page about the learner's own play."""
