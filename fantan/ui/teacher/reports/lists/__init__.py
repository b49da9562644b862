"""Takes in the teacher's sheet. Its names stay in the page."""
