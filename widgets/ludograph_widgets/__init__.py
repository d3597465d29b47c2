"""Boards and lesson widgets for Ludograph's games."""

import sys

import lazy_loader

# The public names are those in __init__.pyi. Each loads on first use, so that the command line
# starts without matplotlib and ipywidgets.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    from .drawing.cell_results import draw_results

    draw_results(_shell)
