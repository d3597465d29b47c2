"""Scaling a layout to points, so that no two vertices overlap."""

import numpy as np

RADIUS = 15.0
_GAP = 22.0
_EDGE_GAP = 34.0
"""Between neighbours there must be room for the edge's symbol."""
_LEAST_GAPS = 4.0, 14.0
"""The same two gaps in a given layout, which is disturbed as little as may be."""
_AIRINESS = 3.5
"""A crowded drawing's area, as a multiple of what its vertices need."""


def spaced(points: np.ndarray, halves: np.ndarray, edges: np.ndarray, given: bool) -> np.ndarray:
    """``halves`` are the vertices' half widths. A ``given`` layout is kept unless it overlaps.

    Scaling alone would let one close pair shrink the whole picture, so past a limit close
    vertices are pushed apart instead.
    """
    n = len(points)
    if n < 2:
        return np.zeros_like(points)
    extent = np.maximum(np.ptp(points, axis=0), 1e-9)
    i, j = np.triu_indices(n, 1)
    offsets = np.maximum(np.abs(points[i] - points[j]), 1e-12)
    nearest = np.hypot(*offsets.T).min()
    apart = np.minimum(
        (halves[i] + halves[j] + _GAP) / offsets[:, 0], (2 * RADIUS + _GAP) / offsets[:, 1]
    )
    lengths = np.hypot(*(points[edges[:, 0]] - points[edges[:, 1]]).T)
    for_edges = (halves[edges].sum(1) + _EDGE_GAP) / np.maximum(lengths, 1e-12)
    needed = max(apart.max(), (2 * RADIUS + _GAP) / nearest, for_edges.max(initial=0))
    roomy = min(560 / extent[0], 290 / extent[1], 105 / nearest)
    area = _AIRINESS * (2 * halves + _GAP).sum() * (2 * RADIUS + _GAP)
    usual = np.median(for_edges) * 1.1 if len(edges) else np.sqrt(area) / extent.max()
    limit = max(np.sqrt(area / extent.prod()), usual)
    if given:
        limit = max((900 + 4 * n) / extent.max(), min(limit, usual))
    points = points * max(roomy, min(needed, limit))
    if needed > max(roomy, limit):
        plain, joined = _LEAST_GAPS if given else (_GAP, _EDGE_GAP)
        gaps = np.full((n, n), plain)
        gaps[edges[:, 0], edges[:, 1]] = gaps[edges[:, 1], edges[:, 0]] = joined
        points = _pushed_apart(points, halves, gaps[i, j])
    return points - points.min(0)


def _pushed_apart(points: np.ndarray, halves: np.ndarray, gaps: np.ndarray) -> np.ndarray:
    z = points @ (1, 1j)
    # Vertices on one spot, or on one line, need a direction in which to part.
    z = z + 0.01 * np.exp(2.4j * np.arange(len(z)))
    first, second = np.triu_indices(len(z), 1)
    straight = halves[first] + halves[second] - 2 * RADIUS

    def shortfall(pairs: slice | np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        offset = z[first[pairs]] - z[second[pairs]]
        beyond = np.maximum(np.abs(offset.real) - straight[pairs], 0) * np.sign(offset.real)
        between = beyond + 1j * offset.imag
        return 2 * RADIUS + gaps[pairs] - np.abs(between), np.exp(1j * np.angle(between))

    for _ in range(60):
        short, _ways = shortfall(slice(None))
        if short.max() < 2:
            break
        close = np.flatnonzero(short > -30)
        for _ in range(12):
            short, ways = shortfall(close)
            push = 0.35 * np.maximum(short, 0) * ways
            np.add.at(z, first[close], push)
            np.add.at(z, second[close], -push)
    return np.column_stack([z.real, z.imag])
