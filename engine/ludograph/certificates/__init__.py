"""Certificates of a game's value: strategies that a separate, short program can check.

``core.Certificate`` is another thing: what a paper's theorem says of a graph.
"""

from .certificate import ValueCertificate, prove

__all__ = ["ValueCertificate", "prove"]
