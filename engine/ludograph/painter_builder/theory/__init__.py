"""What is true of Painter–Builder: exact values on small boards, and matches on large ones."""
