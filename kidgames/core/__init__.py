"""What every game is made of: its contract with the table, matches, tags, scenes and messages."""
