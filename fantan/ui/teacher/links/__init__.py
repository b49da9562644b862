"""The class's links, the teacher's own link and the hand-in form."""
