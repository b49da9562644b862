"""Ask the coach: positions that people set up, and games that they follow at a real table."""
