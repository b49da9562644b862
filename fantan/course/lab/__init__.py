"""The lab: its exercises, and what it finds out about a student's bot."""
