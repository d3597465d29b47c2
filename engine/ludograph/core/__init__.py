"""What every game is made of: rules, positions, moves, values, scenes and strategies."""
