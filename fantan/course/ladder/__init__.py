"""The ladder: five characters to beat, one after another."""
