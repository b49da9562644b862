"""Where the teacher makes a class and sets its work."""
