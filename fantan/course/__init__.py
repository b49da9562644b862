"""The syllabus, exercises, the rules check and puzzles. No widgets."""
