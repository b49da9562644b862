"""A class's report, its tournament and the projector."""
