"""The measurements of benchmarks/static_site.py."""
