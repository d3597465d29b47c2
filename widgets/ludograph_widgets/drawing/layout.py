"""Where to put the vertices of a graph that has no drawing of its own."""

import math
from functools import lru_cache

import networkx as nx
import numpy as np

from ludograph.core import Vertex
from ludograph.core.common_graphs import ring
from ludograph.records.saved_format import is_point

from .prebuilt import prebuilt

Places = dict[int, np.ndarray]


def given_places(graph: nx.Graph) -> np.ndarray | None:
    """The graph's own ``pos``, if every vertex has a distinct one."""
    for given in (dict(graph.nodes(data="pos")), {v: v for v in graph if _is_lattice(graph, v)}):
        points = [tuple(map(float, place)) for place in given.values() if is_point(place)]
        if len(set(points)) == len(graph):
            return np.array(points).reshape(-1, 2)
    return None


@lru_cache(maxsize=32)  # each change of an option, and each frame of a GIF, draws the graph again
def layout(order: int, edges: tuple[tuple[int, int], ...]) -> np.ndarray:
    """A place for each of the vertices 0, 1, ..."""
    return np.array(prebuilt((order, edges), lambda: _layout(order, edges).tolist()))


def _layout(order: int, edges: tuple[tuple[int, int], ...]) -> np.ndarray:
    graph = nx.empty_graph(order)
    graph.add_edges_from(edges)
    if not edges:
        return np.array(list(ring(graph).values()))
    parts = sorted(nx.connected_components(graph), key=len, reverse=True)
    places = _packed([_connected(graph, sorted(part)) for part in parts])
    return np.array([places[vertex] for vertex in graph])


def _is_lattice(graph: nx.Graph, vertex: Vertex) -> bool:
    """Whether a vertex is named by its place in a grid, as networkx's grids name them."""
    if not (isinstance(vertex, tuple) and is_point(vertex)):
        return False
    return all(is_point(other) and math.dist(vertex, other) < 1.5 for other in graph[vertex])


def _connected(graph: nx.Graph, vertices: list[int]) -> Places:
    n = len(vertices)
    if n < 3:
        return {v: np.array([float(i), 0.0]) for i, v in enumerate(vertices)}
    part = nx.relabel_nodes(graph.subgraph(vertices), {v: i for i, v in enumerate(vertices)})
    around = ring(nx.dfs_preorder_nodes(part, 0), 0.5 / math.sin(math.pi / n))
    circle = np.array([around[i] for i in range(n)])
    if 12 < n <= 40 and nx.density(part) > 0.45:  # only a circle keeps so many edges off vertices
        return dict(zip(vertices, circle, strict=True))
    distances = np.zeros((n, n))
    for source, lengths in nx.all_pairs_shortest_path_length(part):
        distances[source, list(lengths)] = list(lengths.values())
    noise = np.random.default_rng(0).normal
    candidates = [_least_stress(distances, _classical_scaling(distances) + noise(0, 0.05, (n, 2)))]
    if n <= 40 and part.number_of_edges() <= 120:
        candidates += [*(_least_stress(distances, noise(0, 1, (n, 2))) for _ in range(6)), circle]
        # Rounded, so that a tie goes to the first layout and a path is not bent into a circle.
        candidates.sort(key=lambda points: round(_clutter(points, np.array(part.edges))))
    return dict(zip(vertices, _curled(_lying_flat(candidates[0])), strict=True))


def _classical_scaling(distances: np.ndarray) -> np.ndarray:
    centring = np.eye(len(distances)) - 1 / len(distances)
    values, vectors = np.linalg.eigh(-centring @ distances**2 @ centring / 2)
    return vectors[:, -2:] * np.sqrt(np.abs(values[-2:]))


def _least_stress(distances: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Stress majorisation. networkx's Kamada-Kawai would cost every kernel an import of SciPy."""
    weights = np.divide(1, distances**2, out=np.zeros_like(distances), where=distances > 0)
    inverse = np.linalg.pinv(np.diag(weights.sum(1)) - weights)
    for _ in range(120 if len(points) <= 100 else 40):
        pull = weights * distances / np.maximum(gaps(points), 1e-9)
        points = inverse @ (np.diag(pull.sum(1)) - pull) @ points
    return points


def gaps(points: np.ndarray) -> np.ndarray:
    x, y = points.T
    return np.sqrt((x[:, None] - x) ** 2 + (y[:, None] - y) ** 2)


def _clutter(points: np.ndarray, edges: np.ndarray) -> float:
    """Crossings, plus a price on long edges and on vertices that crowd edges or each other."""
    z = points[:, 0] + 1j * points[:, 1]
    start, along = z[edges[:, 0], None], (z[edges[:, 1]] - z[edges[:, 0]])[:, None]
    relative = (z - start) / along
    side = np.where(np.abs(relative.imag) < 1e-9, 0, relative.imag)
    straddles = side[:, edges[:, 0]] * side[:, edges[:, 1]] < 0
    nearest = (gaps(points) + 1e9 * np.eye(len(z))).min()
    between = (relative.real > 0.02) & (relative.real < 0.98)
    grazes = between & (np.abs(relative.imag * along) < 0.3 * nearest)
    stretch = np.abs(along).mean() / max(nearest, 1e-9)
    return float((straddles & straddles.T).sum() / 2 + 3 * grazes.sum() + 3 * stretch)


def _lying_flat(points: np.ndarray) -> np.ndarray:
    centred = points - points.mean(0)
    _, spread, axes = np.linalg.svd(centred, full_matrices=False)
    return centred @ axes.T if spread[0] > 1.05 * spread[1] else centred


def _curled(points: np.ndarray) -> np.ndarray:
    """A long thin layout, such as a path's, bent into a horseshoe that fits a page."""
    length, height = np.ptp(points, axis=0)
    if length < 16 or length < 5 * height:
        return points
    radius = length / (1.8 * math.pi)
    angle, reach = points[:, 0] / radius, radius + points[:, 1] - points[:, 1].min()
    return np.column_stack([reach * np.sin(angle), reach * np.cos(angle)])


def _packed(parts: list[Places]) -> Places:
    """Components side by side, in rows."""
    corners = [np.min(list(part.values()), 0) for part in parts]
    sizes = [np.ptp(list(part.values()), axis=0) + 1 for part in parts]
    width = max(max(size[0] for size in sizes), math.sqrt(2.5 * sum(s.prod() for s in sizes)))
    places: Places = {}
    x = top = row_height = 0.0
    for part, corner, size in zip(parts, corners, sizes, strict=True):
        if x + size[0] > width + 1e-9:
            x, top, row_height = 0.0, top - row_height, 0.0
        places.update({v: place - corner + (x, top - size[1]) for v, place in part.items()})
        x, row_height = x + size[0], max(row_height, size[1])
    return places
