"""One sitting at the table: who plays what, the hand so far, and what the coach has to say."""
