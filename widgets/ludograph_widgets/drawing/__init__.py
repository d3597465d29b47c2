"""Scenes as pictures: a layout, then a list of shapes, then a writer."""
