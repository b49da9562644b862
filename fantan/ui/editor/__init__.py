"""The one editor of positions, for any widget to put on its page."""
