"""The course of each road on a printed map, and a clear place for its cost. Lengths are inches."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..map_layouts import Road

Points = NDArray[np.float64]

_SHARES = np.linspace(0, 1, 61)[:, None]
_BULGES = (0, 0.45, -0.45, 0.7, -0.7, 1.0, -1.0)
_LABELS = (30, 24, 36, 19, 41, 15, 45)  # places along a road, the middle first
_NODE_ROOM, _LABEL_ROOM, _LOOP = 0.34, 0.17, 0.17
_MOST_PLACED = 400
"""Among more roads than this, few costs have a clear place, and looking for one takes long."""


def courses_of(places: Points, roads: Sequence[Road]) -> list[Points]:
    """Each road as points from node to node. It bends round other nodes, and from its way back."""
    pairs = {road[:2] for road in roads}
    ways = [_course(places, road, road[1::-1] in pairs) for road in roads if not _loops(road)]
    others = iter(ways)
    return [_loop(places[road.source], ways) if _loops(road) else next(others) for road in roads]


def _loops(road: Road) -> bool:
    return road.source == road.target


def _course(places: Points, road: Road, has_way_back: bool) -> Points:
    start, end = places[road.source], places[road.target]
    length = np.hypot(*(end - start)) or 1
    aside = (end - start)[::-1] * (1, -1) / length
    others = np.delete(places, road[:2], axis=0)
    # Each of two roads between the same nodes keeps to its own right.
    bulges = [0.075 * length + abs(bulge) for bulge in _BULGES] if has_way_back else _BULGES
    straight, rise = start + _SHARES * (end - start), 4 * _SHARES * (1 - _SHARES) * aside
    courses = (straight + bulge * rise for bulge in bulges)
    clear = (each for each in courses if _gap(each, others) >= _NODE_ROOM)
    course: Points = next(clear, straight + bulges[1] * rise)
    return course


def _loop(node: Points, courses: Sequence[Points]) -> Points:
    way = clear_way(node, np.reshape(courses, (-1, 2)))
    angles = np.arctan2(*-way[::-1]) + 2 * np.pi * _SHARES
    ring: Points = node + 1.9 * _LOOP * way + _LOOP * np.hstack([np.cos(angles), np.sin(angles)])
    return ring


def _gap(points: Points, others: Points) -> float:
    return float(np.linalg.norm(points[:, None] - others, axis=2).min(initial=np.inf))


def cost_places(courses: Sequence[Points]) -> list[Points]:
    """A point on each road, as near its middle as other roads and their costs allow."""
    if not 1 < len(courses) <= _MOST_PLACED:
        return [course[_LABELS[0]] for course in courses]
    found: list[Points] = []
    for index, course in enumerate(courses):
        others = np.vstack([*courses[:index], *courses[index + 1 :]])
        taken = np.reshape(found, (-1, 2))
        rooms = [
            min(_gap(course[[at]], others), _gap(course[[at]], taken) / 2, _LABEL_ROOM)
            for at in _LABELS
        ]
        found.append(course[_LABELS[np.argmax(rooms)]])
    return found


def clear_way(node: Points, on_roads: Points) -> Points:
    """The direction from a node that is furthest from the roads around it."""
    points = on_roads - node
    distances = np.hypot(*points.T)
    near = points[(distances > 0.2) & (distances < 0.55)]
    angles = np.sort(np.arctan2(*near.T[::-1])) if len(near) else np.zeros(1)
    gaps = np.diff(angles, append=angles[0] + 2 * np.pi)
    angle = angles[gaps.argmax()] + gaps.max() / 2
    return np.array([np.cos(angle), np.sin(angle)])
