"""The course as a folder of static files, whose Python runs in the visitor's browser."""
