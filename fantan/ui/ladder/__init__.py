"""The ladder and the deal of the day."""
