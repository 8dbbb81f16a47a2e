"""Where the two trees of a bidirectional search meet on its answer."""

from collections.abc import Sequence

from .trees import Link, Tree


def joined(tree: Tree, line: Sequence[Link]) -> tuple[tuple[int, ...], tuple[int, int]] | None:
    """The nodes of a line through both trees, and the two that hold the state where they meet.

    Of several such states, it is the one that both sides had reached first.
    """
    states = [0, *(link.state for link in line)]
    ends = [root for root in tree.goal_roots if tree.state[root] == states[-1]]
    if not ends:
        return None
    ahead = tree.branch(line)
    back = [Link(link.move, state, link.cost) for link, state in zip(line, states, strict=False)]
    behind = tree.branch(back[::-1], ends[0])
    places = range(len(states) - len(behind), len(ahead))
    if not places:
        return None
    place = min(places, key=lambda at: max(ahead[at], behind[len(line) - at]))
    rest = behind[len(line) - place :: -1]
    return (*ahead[: place + 1], *rest), (ahead[place], rest[0])
