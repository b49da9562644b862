"""The questions about how a family plays, and the table that they lead to."""
