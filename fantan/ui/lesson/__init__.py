"""A board of exercises, and the card that ends a lesson or a check."""
