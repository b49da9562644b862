"""Show me why: a deal that the coach imagines, to show what follows from each of two cards."""
