"""The course as a web site: served by Voila, or written as static pages."""

from pathlib import Path

JUPYTER_FILES = Path(__file__).with_name("jupyter")
"""Voila's template, and JupyterLab's settings."""

EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]
"""The only ones that pages load. Others, such as nbgrader's, need JupyterLab and fail in Voila."""
