"""Recognise a connected graph as a member of a permitted family, in linear time."""

import heapq
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

import networkx as nx

from ...core import Edge, Vertex
from ...core.traversal import Adjacency, adjacency, component_distances
from ..graphs import families

MEMBER_EDGES = 10
Reading = tuple[tuple[int, ...], dict[str, Vertex]]


@dataclass(frozen=True, repr=False)
class Shape:
    """A component's family and parameters. `roles` maps the paper's labels to its vertices."""

    family: str
    parameters: tuple[int, ...]
    roles: Mapping[str, Vertex] = field(compare=False)

    def model(self) -> nx.Graph:
        """The family's own copy of this graph; `roles` is an isomorphism from it."""
        if self.family not in FAMILIES:
            raise ValueError(f"{self.family!r} is not a family with a model")
        return FAMILIES[self.family][0](*self.parameters)

    def __repr__(self) -> str:
        if not self.parameters:
            return self.family
        if len(self.parameters) > 1:
            return f"({','.join(map(str, self.parameters))})-{self.family}"
        return families.of_flowers(self.family.removesuffix(" of flowers"), *self.parameters)


def _roles(letter: str, vertices: Iterable[Vertex]) -> dict[str, Vertex]:
    return {f"{letter}{i}": v for i, v in enumerate(vertices, 1)}


@dataclass
class Galaxy:
    """What hangs from `centre`: triangles, and arms (a neighbour with its own leaves).

    Arms come longest first, so the centre's own leaves are the last of them.
    """

    centre: Vertex
    triangles: list[Edge]
    arms: list[tuple[Vertex, list[Vertex]]]

    def ends(self, length: int, after: int = 0) -> list[Vertex]:
        return [end for end, tips in self.arms[after:] if len(tips) == length]


class Component:
    """A connected graph, with the three decompositions that all the families are read from."""

    def __init__(self, adjacency: Adjacency) -> None:
        self.adjacency = adjacency
        self.size = sum(map(len, adjacency.values())) // 2

    def edges(self) -> Iterator[Edge]:
        done = set()
        for u, neighbours in self.adjacency.items():
            done.add(u)
            yield from ((u, v) for v in neighbours if v not in done)

    def leaves(self, v: Vertex) -> list[Vertex]:
        return [u for u in self.adjacency[v] if len(self.adjacency[u]) == 1]

    @cached_property
    def core(self) -> Adjacency:
        """The graph without its leaves."""
        inner = {v: near for v, near in self.adjacency.items() if len(near) != 1}
        return {v: [u for u in near if u in inner] for v, near in inner.items()}

    @cached_property
    def hubs(self) -> list[tuple[Vertex, Vertex, bool, list, list, list]]:
        """Pairs that meet every edge: (v1, v2, adjacent, common neighbours, leaves of each)."""
        near, found = self.adjacency, []
        for v1 in next(self.edges(), ()):
            missed = next((edge for edge in self.edges() if v1 not in edge), None)
            for v2 in missed or near[v1][:1]:
                adjacent = v2 in near[v1]
                if len(near[v1]) + len(near[v2]) - adjacent == self.size:
                    common = [w for w in near[v1] if w != v2 and len(near[w]) == 2]
                    own = [[x for x in self.leaves(v) if x not in (v1, v2)] for v in (v1, v2)]
                    if len(own[0]) >= len(own[1]):
                        found.append((v1, v2, adjacent, common, own[0], own[1]))
                    else:
                        found.append((v2, v1, adjacent, common, own[1], own[0]))
        return found

    @cached_property
    def galaxies(self) -> list[Galaxy]:
        """The readings as triangles and arms round a centre. Few vertices can be that centre."""
        near, core = self.adjacency, self.core
        likely = heapq.nlargest(3, near, key=lambda v: (len(core.get(v, ())), len(near[v])))
        return [galaxy for v in likely if (galaxy := self._round(v))]

    def _round(self, centre: Vertex) -> Galaxy | None:
        near, spokes = self.adjacency, set(self.adjacency[centre])
        triangles, arms, paired = [], [], set()
        for end in near[centre]:
            tips = [u for u in near[end] if u != centre]
            if all(len(near[u]) == 1 for u in tips):
                arms.append((end, tips))
            elif len(tips) > 1 or tips[0] not in spokes:
                return None
            elif end not in paired:
                paired.add(tips[0])
                triangles.append((end, tips[0]))
        return Galaxy(centre, triangles, sorted(arms, key=lambda arm: -len(arm[1])))


def components(edges: Iterable[Edge], vertices: Iterable[Vertex] = ()) -> Iterator[Component]:
    near = adjacency(edges, vertices)
    return (Component({v: near[v] for v in part}) for part in component_distances(near))


def _double_star(graph: Component) -> Iterator[Reading]:
    for w1, w2, adjacent, common, us, vs in graph.hubs:
        if adjacent and not common:
            yield (len(us), len(vs)), {"w1": w1, "w2": w2} | _roles("u", us) | _roles("v", vs)


def _with_sheets(graph: Component, spine: bool) -> Iterator[Reading]:
    for v1, v2, adjacent, ws, xs, ys in graph.hubs:
        if adjacent == spine and ws:
            roles = {"v1": v1, "v2": v2} | _roles("w", ws) | _roles("x", xs) | _roles("y", ys)
            yield (len(ws), len(xs), len(ys)), roles


def _vase(graph: Component) -> Iterator[Reading]:
    for g in graph.galaxies:
        if len(g.triangles) == 1 and g.ends(0) == [end for end, _ in g.arms]:
            yield (len(g.arms),), _roles("w", (g.centre, *g.triangles[0])) | _roles("v", g.ends(0))


def _double_vase(graph: Component) -> Iterator[Reading]:
    for g in graph.galaxies:
        if len(g.triangles) == 2 and len(g.ends(0)) == len(g.arms):
            roles = _roles("x", g.triangles[0]) | _roles("y", g.triangles[1])
            yield (len(g.arms),), {"v": g.centre} | roles | _roles("w", g.ends(0))


def _amaryllis(graph: Component) -> Iterator[Reading]:
    for g in graph.galaxies:
        if len(g.triangles) == 1 and len(ys := g.ends(0, 1)) == len(g.arms) - 1:
            w, xs = g.arms[0]
            roles = _roles("c", g.triangles[0]) | _roles("x", xs) | _roles("y", ys)
            yield (len(xs), len(ys)), {"v": g.centre, "w": w} | roles


def _two_arms(graph: Component) -> Iterator[tuple[Galaxy, list[Vertex]]]:
    for g in graph.galaxies:
        if not g.triangles and len(ys := g.ends(0, 2)) == len(g.arms) - 2:
            yield g, ys


def _shooting_star(graph: Component) -> Iterator[Reading]:
    for g, ys in _two_arms(graph):
        for (w, xs), (a, bs) in (g.arms[:2], g.arms[1::-1]):
            if len(bs) == 1:
                roles = {"v": g.centre, "w": w, "a": a, "b": bs[0]}
                yield (len(xs), len(ys)), roles | _roles("x", xs) | _roles("y", ys)


def _full_tree(graph: Component) -> Iterator[Reading]:
    for g, ys in _two_arms(graph):
        (w1, xs), (w2, zs) = g.arms[:2]
        roles = _roles("x", xs) | _roles("y", ys) | _roles("z", zs)
        yield (len(ys), len(xs), len(zs)), {"v": g.centre, "w1": w1, "w2": w2} | roles


def _pending(g: Galaxy, paths: Sequence[tuple[Vertex, list[Vertex]]]) -> dict[str, Vertex]:
    roles = _roles("c", (c for c, _ in g.triangles)) | _roles("d", (d for _, d in g.triangles))
    roles |= _roles("x", (x for x, _ in paths)) | _roles("y", (tips[0] for _, tips in paths))
    return {"v": g.centre} | roles


def _single_galaxy(graph: Component) -> Iterator[Reading]:
    for g in graph.galaxies:
        if len(g.ends(1)) == len(g.arms):
            yield (len(g.triangles), len(g.arms)), _pending(g, g.arms)


def _double_galaxy(graph: Component) -> Iterator[Reading]:
    for g in graph.galaxies:
        if not g.arms:
            continue
        # Without a long arm any arm could be z: prefer a leaf, so that m = 0 reads back as built.
        z, us = g.arms[0] if len(g.arms[0][1]) > 1 or not g.ends(0) else (g.ends(0)[0], [])
        paths = [arm for arm in g.arms if arm[0] != z and arm[1]]
        if all(len(tips) == 1 for _, tips in paths):
            ws = [w for w in g.ends(0) if w != z]
            roles = _pending(g, paths) | {"z": z} | _roles("u", us) | _roles("w", ws)
            yield (len(g.triangles), len(paths), len(us), len(ws)), roles


def _flowers_on_four(graph: Component, size: int) -> Iterator[tuple[Vertex, list, list]]:
    """A core of four vertices and `size` edges, whose leaves all hang from one vertex v."""
    core = graph.core
    if len(core) == 4 and sum(map(len, core.values())) == 2 * size:
        for v in core:
            if len(xs := graph.leaves(v)) == graph.size - size:
                yield v, core[v], xs


def _diamond(graph: Component) -> Iterator[Reading]:
    for v, us, xs in _flowers_on_four(graph, 5):
        if len(us) == 2:
            (w,) = set(graph.core) - {v, *us}
            yield (len(xs),), {"v": v, "w": w} | _roles("u", us) | _roles("x", xs)


def _tetrahedron(graph: Component) -> Iterator[Reading]:
    for v, us, xs in _flowers_on_four(graph, 6):
        yield (len(xs),), {"v": v} | _roles("u", us) | _roles("x", xs)


def _satellite(graph: Component) -> Iterator[Reading]:
    core = graph.core
    if len(core) == 3 and all(len(near) == 2 for near in core.values()):
        for w0 in core:
            if len(ys := graph.leaves(w0)) == 1:
                w1, w2 = sorted(core[w0], key=lambda w: -len(graph.adjacency[w]))
                one, two = graph.leaves(w1), graph.leaves(w2)
                roles = {"w0": w0, "w1": w1, "w2": w2, "y": ys[0]}
                yield (len(one), len(two)), roles | _roles("z1,", one) | _roles("z2,", two)


# Most special first: a graph in several families is reported as the earliest.
FAMILIES: dict[str, tuple[Callable[..., nx.Graph], Callable[[Component], Iterator[Reading]]]] = {
    "double star": (families.double_star, _double_star),
    "vase of flowers": (families.vase, _vase),
    "candy": (families.candy, lambda graph: _with_sheets(graph, spine=False)),
    "shooting star": (families.shooting_star, _shooting_star),
    "double vase": (families.double_vase, _double_vase),
    "amaryllis": (families.amaryllis, _amaryllis),
    "star book": (families.star_book, lambda graph: _with_sheets(graph, spine=True)),
    "diamond of flowers": (families.diamond_of_flowers, _diamond),
    "tetrahedron of flowers": (families.tetrahedron_of_flowers, _tetrahedron),
    "single galaxy": (families.single_galaxy, _single_galaxy),
    "double galaxy": (families.double_galaxy, _double_galaxy),
    "satellite": (families.satellite, _satellite),
    "full tree": (families.full_tree, _full_tree),
}


def members(family: str, most_edges: int = MEMBER_EDGES) -> Iterator[nx.Graph]:
    """The family's member for every choice of parameters that gives 1 to `most_edges` edges."""
    build = FAMILIES[family][0]
    count = len(inspect.signature(build).parameters)
    least = int(family in ("candy", "star book"))
    for first, *rest in product(range(most_edges + 1), repeat=count):
        if first >= least and first + sum(rest) <= most_edges:
            graph = build(first, *rest)
            if 0 < len(graph.edges) <= most_edges:
                yield graph


def recognise(graph: Component, among: Iterable[str] = FAMILIES) -> Shape | None:
    """The first of the named families that the component belongs to."""
    for family in among:
        for parameters, roles in FAMILIES[family][1](graph):
            return Shape(family, parameters, roles)
    return None
