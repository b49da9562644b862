"""What a learner has done, where it is stored, and the codes that carry it."""
