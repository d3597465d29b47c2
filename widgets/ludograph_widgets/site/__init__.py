"""The course as a web site: served by Voila, or written as static pages."""

EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]
"""The only ones that pages load. Others, such as nbgrader's, need JupyterLab and fail in Voila."""
