"""Scenes as pictures: ``geometry``, then ``composition`` into ``shapes``, then a writer."""
