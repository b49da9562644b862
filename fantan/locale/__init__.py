"""Text for people, and the gettext catalogues that translate it. It knows nothing of the game."""
