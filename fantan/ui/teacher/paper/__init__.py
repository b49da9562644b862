"""The lesson plans and the sheets to print."""
