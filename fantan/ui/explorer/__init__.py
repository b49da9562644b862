"""The seven explorer."""
