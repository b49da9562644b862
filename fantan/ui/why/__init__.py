"""Show me why: an imagined deal, on a board of its own."""
