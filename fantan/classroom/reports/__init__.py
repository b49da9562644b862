"""From a sheet of result codes to what the teacher reads."""
