"""The clickable board, and the sitting that it shows."""
