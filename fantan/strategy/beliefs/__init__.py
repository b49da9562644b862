"""Who holds the hidden cards: deals drawn as the passes and choices so far suggest."""
