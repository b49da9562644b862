"""The links that lead to a class, and what the teacher's page keeps to make them."""
