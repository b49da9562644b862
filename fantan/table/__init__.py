"""The table, with no widget: its state (table.py), the actions on it (actions.py) and its words."""
