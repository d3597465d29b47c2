"""What is true of the colouring games: exact values, and the structure of the perfect graphs."""
