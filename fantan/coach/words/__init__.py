"""The coach's sentences, apart from those of its reasons and ties, which are beside them."""
