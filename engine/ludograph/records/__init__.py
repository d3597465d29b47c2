"""Games with their moves: in memory, in files and in links."""
