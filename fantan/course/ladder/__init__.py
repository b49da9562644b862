"""The ladder: five characters to beat, one after another, and the deal of the day."""
