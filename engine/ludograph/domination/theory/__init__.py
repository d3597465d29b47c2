"""What is true of total domination: outcomes, pairings, traps and the structure of cubic graphs."""
