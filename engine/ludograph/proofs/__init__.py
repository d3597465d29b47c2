"""Claims, and the ways to test them. Nothing here uses the solver."""
