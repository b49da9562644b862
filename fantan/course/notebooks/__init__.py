"""Reads the notebooks in lessons/, and runs none of them."""
