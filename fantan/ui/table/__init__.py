"""The table: play, set-up, result and review."""
