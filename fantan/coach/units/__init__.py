"""Each aim in words. unit.py says what a unit has, and units.py finds the one for an aim."""
