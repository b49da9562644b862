"""A class: its code and links, each learner's result, and the teacher's report."""
