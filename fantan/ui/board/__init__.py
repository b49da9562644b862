"""The felt, the cards, the seats and the coach, as lessons and the table draw them."""
