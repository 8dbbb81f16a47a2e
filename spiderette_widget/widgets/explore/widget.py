"""The widget: a subject and a step in, data and the picture of a state out."""

import threading
from collections.abc import Sequence
from itertools import chain, islice
from typing import Any

import traitlets

from ... import solver
from ...errors import OptionError, brief, check_seconds
from ...game.game import Game, position_of
from ...game.jobs import Job, Post
from ...game.lock import LOCK
from ...game.scheduler import Slices
from ...game.walks import check_step
from ...rules.positions import Position
from ...search.tracing.traces import Trace
from ...solver.verdicts import Stats
from ..base import Recording, Widget, bundle
from ..outbox import Gesture, Message
from ..traits import Checked
from .packing import caption
from .reruns import on_rerun
from .stills import still_svg, still_text
from .subjects import Paired, Solved, Traced

_MOST_EXPORTED = 3_000


class Explore(Widget):
    """Step through a search: a trace from `search.trace`, or a result from `solve`.

    A list of two traces steps side by side.

    Given a position or a game, it runs the solver within `max_states` and `max_seconds`, and shows
    the search as it goes. `step` counts a trace's expansions or the solver's samples, and a
    negative one counts from the end. A trace opens at its first step, and a solve at its last.
    """

    _script = traitlets.Unicode(bundle("explore")).tag(sync=True)
    _browser_writes = frozenset({"step", "_selected", "_unwatched"})
    _paced = frozenset({"step", "_picture"})
    _effects = frozenset({"_data"})

    step = Checked(lambda self, step: check_step(step, self.last_step + 1), 0).tag(sync=True)

    _data = traitlets.Dict().tag(sync=True)
    _picture = traitlets.Dict().tag(sync=True)
    _selected = traitlets.Any(None).tag(sync=True)
    _unwatched = traitlets.Any(False).tag(sync=True)

    def __init__(
        self,
        source: Trace | Sequence[Trace] | solver.Result | Position | Game | str,
        *,
        step: int | None = None,
        max_states: int | None = None,
        max_seconds: float | None = None,
    ) -> None:
        self._subject = subject = _subject_of(source)
        is_live = subject.result is None
        if is_live:
            if step is not None:
                raise OptionError("a solve has no steps until it has run: set step afterwards")
            budget = solver.check_budget(
                solver.DEFAULT_STATES if max_states is None else max_states
            )
            check_seconds("max_seconds", max_seconds)
        elif max_states is not None or max_seconds is not None:
            raise OptionError("max_states and max_seconds are for a position: this search has run")
        if step is None:
            step = -1 if isinstance(subject, Solved) else 0
        step = check_step(step, subject.last_step + 1)
        self._stopping = threading.Event()
        self._job = Job()
        super().__init__(step=step, _data=subject.data)
        self._show_state()
        self._cleanup.callback(self._job.cancel)
        if is_live:
            self._solve(subject.start, budget, max_seconds)

    @property
    def last_step(self) -> int:
        """The highest value that `step` can take."""
        return self._subject.last_step

    @property
    def state(self) -> Any:
        """The state of the selected node, or the best position that the solver had found."""
        with LOCK:
            return self._subject.state(*self._place())

    @property
    def result(self) -> Trace | tuple[Trace, Trace] | solver.Result | None:
        """The search on show. None while a solve is still running."""
        with LOCK:
            return self._subject.result

    def stop(self) -> None:
        """Ask a running solve to stop. Its result follows within a moment, as "unknown"."""
        self._stopping.set()

    def _fitted(self, traits: Message) -> Message:
        step = traits.get("step", 0)
        if not (type(step) is int and 0 <= step <= self.last_step):
            del traits["step"]
            self.send_state("step")  # A link has no one to raise an error to, so put it right.
        return traits

    def _on_gesture(self, gesture: Gesture) -> None:
        if gesture["type"] == "stop":
            self.stop()

    @traitlets.observe("step", "_selected")
    def _show_state(self, _: object = None) -> None:
        step, node = self._place()
        self._picture = self._subject.picture(step, node) | {"step": step, "node": node}

    def _place(self) -> tuple[int, int]:
        """The step on show, and the node that was chosen at that step, or -1."""
        if self.result is None:
            return self.last_step, -1
        choice, step = self._selected, min(self.step, self.last_step)
        if type(choice) is dict and choice.get("step") == step:
            node = choice.get("node")
            if type(node) is int and 0 <= node < self._subject.nodes:
                return step, node
        return step, -1

    def _solve(self, start: Position, max_states: int, max_seconds: float | None) -> None:
        def progress(stats: Stats) -> None:
            self._show(Solved(start, stats))

        def work(post: Post) -> Slices[solver.Result]:
            # To cancel the job would drop the answer, and a stopped solve still has one to show.
            return solver.in_slices(
                start,
                max_states=max_states,
                max_seconds=max_seconds,
                cancel=self._stopping,
                on_progress=lambda stats: post(progress, stats),
            )

        def finish(result: solver.Result) -> None:
            forget()
            self._show(Solved.of(result))
            self.step = self.last_step
            self._unwatched = not self._stopping.is_set()

        def fail(error: Exception) -> None:
            forget()
            self._show(Solved(start, self._subject.stats, error=f"{type(error).__name__}: {error}"))

        # To run the cell again replaces its output, and would leave this solve running unseen.
        forget = on_rerun(self.stop)
        self._cleanup.callback(forget)
        self._job.start(work, finish, fail)

    def _show(self, subject: Solved) -> None:
        self._subject = subject
        self._data = subject.data
        self._show_state()

    def _recording(self) -> Recording:
        if self.result is None:
            raise OptionError("the solver is still searching, so export this when it has ended")
        subject, last = self._subject, self.last_step
        solution: Any = subject.data.get("solution", [])
        places = chain(
            ((0, node) for node in solution if node >= 0),
            ((step, -1) for step in chain([last], range(last))),
            ((0, node) for node in range(subject.nodes)),
        )
        frames = {
            f"node {node}" if node >= 0 else str(step): {"_picture": subject.picture(step, node)}
            for step, node in islice(places, _MOST_EXPORTED)
        }
        left_out = caption("not_exported", count=_MOST_EXPORTED)
        frames["other"] = {"_picture": {"caption": None, "text": "", "instead": left_out}}
        return Recording(subject.caption, {"_selected": None, "_unwatched": False}, frames)

    def _static_svg(self) -> str:
        return still_svg(self._subject.caption, self._subject.stats, self._subject.start)

    def _static_text(self) -> str:
        return still_text(self._subject.caption, self._subject.stats, self._subject.start)


def _subject_of(source: object) -> Traced | Paired | Solved:
    if isinstance(source, list | tuple) and all(isinstance(each, Trace) for each in source):
        if len(source) != 2:
            raise OptionError(f"two traces go side by side, not {len(source)}")
        return Paired(*source)
    if isinstance(source, Trace):
        return Traced(source)
    if isinstance(source, solver.Result):
        return Solved.of(source)
    if not isinstance(source, Position | Game | str):
        raise TypeError(
            "Explore shows a trace from search.trace, a result from solve, or a position or a game "
            f"to solve, not {brief(source)}"
        )
    return Solved(position_of(source), Stats(0, 0, 0, 0, 0, 0.0))
