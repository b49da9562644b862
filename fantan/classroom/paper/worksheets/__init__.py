"""Questions for paper. The engine and the coach give the answers."""
