"""What a learner is told of their own play, and their mistakes set again."""
