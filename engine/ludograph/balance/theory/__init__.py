"""What is true of these games: index sets, and Lehman's theorem."""
