"""Plans, worksheets and the other sheets that a teacher prints."""
