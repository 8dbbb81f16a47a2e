"""The Replay widget."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

import traitlets

from ... import solver
from ...analysis.reviews import Review
from ...errors import ReasonedError, check_bool, check_int
from ...game.game import Game
from ...game.history import Node
from ...game.jobs import Job, Post
from ...game.lock import LOCK
from ...game.scheduler import Slices
from ...game.walks import check_step
from ...render import displays
from ...rules.moves import Line, LineLike
from ...rules.positions import Position
from ...storage import saves
from ...storage.store import Store
from .. import settings, standalone
from ..base import Recording, Widget, bundle
from ..gestures import CARD_GESTURES, Hand
from ..outbox import Gesture, Message, field, trouble
from ..traits import Checked, is_linking
from . import messages, notes, shortening
from .analysis import Analysis, Shown, Source, line_to, send_line
from .coaching import Coaching
from .questions import QUESTIONS, Question
from .teaching import Teaching
from .telling import Telling, pair

_SCORED_IN_A_SLICE = 100
_MOST_EXPORTED = 5_000
_LOOK = ("language", "felt", "back", "four_colours")


def _step_for_page(step: int, replay: "Replay") -> int:
    """A link in the page may set a step past the end. To correct it would pull the link back."""
    written: int = replay._property_lock.get("step", step)
    return max(step, written) if step == len(replay._nodes) - 1 else step


class Replay(Widget):
    """An analysis board for a result, a story, a game, a review, an assessment or a position.

    It works on a copy of the source, which may be the path of a saved game. A list of two sources
    from one start is shown side by side.
    `step`, `xray` and `language` are traits to set, observe or link, and
    `position` is one to observe. `language` is "en" or "ru", or None to follow the table's.
    """

    _script = traitlets.Unicode(bundle("replay")).tag(sync=True)
    _browser_writes = frozenset({"step", "xray", "_end"})
    _paced = frozenset({"step", "_here"})
    _effects = frozenset(
        {"_added", "_found", "_coach", "_notice", "_notes"}
        | {"_lessons", "_rollouts", "_wins", "_losses"}
    )

    step = Checked(lambda self, step: self._checked_step(step), 0).tag(
        sync=True, to_json=_step_for_page
    )
    xray = Checked(lambda _, xray: check_bool("xray", xray), False).tag(sync=True)
    language = Checked(lambda _, language: settings.check_language(language), None)
    position = traitlets.Instance(Position, read_only=True)

    _end = traitlets.Int().tag(sync=True)
    """The last node of the line on show, along which `step` counts."""
    _look = traitlets.Dict().tag(sync=True)
    _opening = traitlets.Dict().tag(sync=True)
    _added: "traitlets.List[list[Any]]" = traitlets.List().tag(sync=True)
    _late_scores: "traitlets.List[int]" = traitlets.List().tag(sync=True)
    _found = traitlets.Dict().tag(sync=True)
    _coach = traitlets.Dict().tag(sync=True)
    _lessons = traitlets.Dict().tag(sync=True)
    _rollouts = traitlets.Dict().tag(sync=True)
    _wins = traitlets.Dict().tag(sync=True)
    _losses = traitlets.Dict().tag(sync=True)
    _here = traitlets.Dict().tag(sync=True)
    _options = traitlets.Dict().tag(sync=True)
    _notice = traitlets.Dict().tag(sync=True)
    _notes = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        source: Source | Sequence[Source],
        *,
        step: int = 0,
        xray: bool = False,
        language: str | None = None,
    ) -> None:
        settings.check_language(language)
        self._analysis = analysis = Analysis(source)
        self._nodes = analysis.main_line
        step, xray = check_step(step, len(self._nodes)), check_bool("xray", xray)
        self._source_game = source if isinstance(source, Game) else None
        self._saved_as: Path | None = None
        self._hand, self._played = Hand(), analysis.main
        self._job, self._scoring = Job(), Job()
        self._teaching = Teaching(analysis, self._publish_lessons, self._say_error)
        self._telling = Telling(analysis, self._publish_stories, self._say_error)
        self._coaching = Coaching(analysis, self._teaching, self._publish, self._say_error)
        self._chosen = self._stored_look()
        self._answered: set[tuple[str, Node]] = set()
        said = messages.reviewed(source, analysis.main) if isinstance(source, Review) else {}
        said = said or shortening.opening(analysis)
        self._first_notice = said | {"number": 0}
        # Background work begins in here, and its news must wait for the comm to open.
        with LOCK:
            super().__init__(
                step=step,
                xray=xray,
                _end=analysis.main.index,
                language=language,
                _look=self._look_in(language),
                _opening=messages.opening(analysis)
                | {"keeps": self._source_game is not None, "pair": pair(analysis)},
                _found=messages.proven(analysis),
                _coach=self._coaching.message(),
                _notice=self._first_notice,
                _notes=notes.message(analysis.game),
                _losses=self._telling.losses(),
            )
            self._arrive()
        jobs = [self._job, self._scoring, self._coaching.job, self._coaching.looking]
        jobs += [self._teaching.job, self._teaching.playing]
        for job in (*jobs, self._telling.keying, self._telling.explaining):
            self._cleanup.callback(job.cancel)
        self._cleanup.callback(settings.follow(Store().folder.root, self._take_settings))
        unscored = analysis.nodes[messages.SCORED_AT_ONCE :]
        if unscored and not analysis.game.start.unknown_cards:
            self._score_later(unscored)

    @property
    def moves(self) -> Line:
        """The whole line on show. `moves[:step]` lead to `position`."""
        return self._nodes[-1].line()

    def play(self, line: LineLike) -> None:
        """Try a move or a line from the position on show, as a variation."""
        with LOCK:
            self._show(self._analysis.add_typed(self._node(), line))

    def go_to(self, line: LineLike) -> None:
        """Show the position that `line` reaches from the start, as a variation if it is new."""
        with LOCK:
            node = self._analysis.add_typed(self._analysis.nodes[0], line)
            self._show(node, self._analysis.end_of(node))

    def to_game(self) -> Game:
        """A new game at the position on show, with every variation as a branch.

        Saved as it is, it keeps the main line as its own.
        """
        return Shown(self._analysis, self._node())

    def save(self, path: str | PathLike[str]) -> None:
        """Write the main line, with every variation beside it, to a JSON file."""
        self._as_saved().save(path)

    def _as_saved(self) -> Game:
        return self._analysis.game_at(self._analysis.main)

    def _stored_look(self) -> Message:
        """The table's settings that bear on the board. A damaged file is the table's to report."""
        stored = settings.completed(Store().settings())
        return {name: stored[name] for name in _LOOK}

    def _look_in(self, language: str | None) -> Message:
        return self._chosen | ({"language": language} if language else {})

    def _take_settings(self, changes: Message) -> None:
        self._chosen = {name: changes.get(name, value) for name, value in self._chosen.items()}
        self._dress()

    @traitlets.observe("language")
    def _dress(self, change: object = None) -> None:
        self._look = self._look_in(self.language)

    def _fitted(self, traits: Message) -> Message:
        # The browser may be a message behind, so its step is fitted to the line, not refused.
        kinds: Message = {"step": int, "_end": int, "xray": bool}
        state = {name: value for name, value in traits.items() if type(value) is kinds[name]}
        if not 0 <= state.get("_end", -1) < len(self._found["verdicts"]):
            state.pop("_end", None)
        if "step" in state or "_end" in state:
            end = self._analysis.nodes[state.get("_end", self._end)]
            self._nodes = self._nodes if self._nodes[-1] is end else line_to(end)
            state["step"] = max(0, state.get("step", self.step))
        return state

    def _score_later(self, nodes: list[Node]) -> None:
        def score(_: Post) -> Slices[list[int]]:
            scores: list[int] = []
            while some := nodes[len(scores) : len(scores) + _SCORED_IN_A_SLICE]:
                scores += (solver.score(node.position) for node in some)
                yield 0
            return scores

        self._scoring.start(score, partial(self.set_trait, "_late_scores"), self._say_error)

    def _checked_step(self, step: object) -> int:
        last = len(self._nodes) - 1
        # Linked to a longer line or slider, this one waits at its end.
        from_page = "step" in self._property_lock
        if isinstance(step, int) and step > last and (from_page or is_linking()):
            return last
        return check_step(step, last + 1)

    def _node(self) -> Node:
        nodes = self._nodes
        return nodes[min(self.step, len(nodes) - 1)]

    @traitlets.observe("step", "_end")
    def _arrive(self, change: object = None) -> None:
        node = self._node()
        for name, value in self._traits_at(node).items():
            self.set_trait(name, value)
        self.set_trait("position", node.position)
        self._look_at_options()
        self._look_at_stories()

    def _traits_at(self, node: Node) -> Message:
        """The traits that depend on the position on show. An exported page records them all."""
        targets = {str(card): places for card, places in self._hand.targets(node).items()}
        here = {"node": node.index, "choices": messages.choices(node), "targets": targets}
        return {"_here": here}

    @traitlets.observe("_coach")
    def _look_at_options(self, change: object = None) -> None:
        self._coaching.look(self._node(), partial(self.set_trait, "_options"))
        self._teaching.look(self._node())

    @traitlets.observe("_found")
    def _look_at_stories(self, change: object = None) -> None:
        self._telling.look(self._nodes, self._node())

    def _publish_lessons(self) -> None:
        self._lessons, self._rollouts = self._teaching.lessons, self._teaching.rollouts

    def _publish_stories(self) -> None:
        self._wins, self._losses = self._telling.wins(), self._telling.losses()

    def _end_through(self, node: Node) -> Node:
        """The end of a line through `node`: of the one on show, if it lies there."""
        nodes = self._nodes
        on_line = node.depth < len(nodes) and nodes[node.depth] is node
        return nodes[-1] if on_line else self._analysis.end_of(node)

    def _show(self, node: Node, end: Node | None = None) -> None:
        """Show `node` on the line to `end`."""
        end = end or self._end_through(node)
        with self._publishing(), self.hold_trait_notifications():
            self._nodes = line_to(end)
            self._end, self.step = end.index, node.depth
            self._states_to_send.add("step")  # the page's own may lie past the old end

    @contextmanager
    def _publishing(self) -> Iterator[None]:
        """Send what is new in the analysis, in one message with the changes made inside."""
        with self.hold_sync():
            new = self._analysis.nodes[len(self._opening["rows"]) + len(self._added) :]
            found = messages.proven(self._analysis)
            self._added, self._found = [*self._added, *map(messages.row, new)], found
            self._coach = self._coaching.message()
            self._notes = notes.message(self._analysis.game)
            yield

    def _publish(self) -> None:
        with self._publishing():
            pass

    def _say(self, said: Message) -> None:
        """The number makes the same words a new notice."""
        number = self._notice["number"] + 1
        with self._publishing():
            self._notice = said | {"busy": self._job.is_running, "number": number}

    def _say_error(self, error: Exception) -> None:
        self._say({"key": "trouble", "details": trouble(error)})

    def _on_gesture(self, gesture: Gesture) -> Message:
        kind, nodes = gesture["type"], self._analysis.nodes
        node = nodes[check_int("a node", field(gesture, "node", int), 0, len(nodes) - 1)]
        if kind == "download":
            game = self._as_saved()
            return {"name": saves.file_name(game), "text": saves.dumps(game)}
        if kind == "export":
            name = Path(saves.file_name(self._analysis.game)).with_suffix(".html").name
            return {"name": name, "text": standalone.page(self)}
        if kind == "save":
            self._save_in_folder()
        elif kind == "note":
            notes.write(gesture, node, self._analysis.game, self._source_game)
            self._publish()
        elif kind == "keep" and self._source_game:
            send_line(self._end_through(node), node.depth, self._source_game)
            self._send_notes(self._source_game, self._end_through(node).line())
            self._say(messages.notice("kept", step=node.depth))
        elif kind == "better":
            self._show(*self._coaching.add_better(gesture))
        elif kind == "furthest":
            self._show(node, self._analysis.add(node, self._telling.furthest(node)))
        elif kind == "play_out":
            self._teaching.play_out(field(gesture, "name", str))
        elif kind == "stop_playing_out":
            self._teaching.stop()
        elif kind == "judge":
            self._coaching.judge(node, gesture)
        elif kind in QUESTIONS:
            self._ask(kind, node)
        elif kind == "stop" and self._job.is_running:
            self._job.cancel()
            self._say(shortening.stopped(self._notice))
        elif kind in (*CARD_GESTURES, "line"):
            # A gesture made before the last one was answered goes on from where that led.
            self._play_gesture(self._played if gesture.get("follows") else node, gesture)
        return {}

    def _send_notes(self, game: Game, line: Line) -> None:
        game._note(line, self._analysis.game._notes_along(line))

    def _save_in_folder(self) -> None:
        """The first save takes a free name in the working folder, and later ones keep it."""
        game = self._as_saved()
        first = Path(saves.file_name(game)).absolute()
        names = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        path = self._saved_as or next(name for name in names if not name.exists())
        game.save(path)
        self._saved_as = path
        self._say(messages.notice("saved", path=str(path)))

    def _play_gesture(self, node: Node, gesture: Gesture) -> None:
        analysis, self._played = self._analysis, node
        if gesture["type"] == "line":
            self._played = analysis.add_typed(node, field(gesture, "text", str))
            if self._played is node:
                raise ReasonedError("the text holds no move", "no_moves")
        else:
            analysis.game.history.visit(node)
            self._hand.play(analysis.game, gesture)
            analysis.catch_up()
            self._played = analysis.game.history.current
        self._show(self._played)

    def _ask(self, kind: str, node: Node) -> None:
        longer = (kind, node) in self._answered

        def work(post: Post) -> Slices[Message]:
            return QUESTIONS[kind](Question(self._analysis, node, longer, partial(post, self._say)))

        def deliver(answer: Message) -> None:
            self._answered.add((kind, node))
            self._say(answer)

        self._job.start(work, deliver, self._say_error)
        self._say(messages.notice("searching"))

    def __repr__(self) -> str:
        return f"<Replay: {self._picture()[0]}>"

    def __str__(self) -> str:
        return self._static_text()

    def _static_svg(self) -> str:
        said = self._analysis.game._notes_along(self.moves)
        return displays.walk_svg(*self._picture(), xray=self.xray, notes=said)

    def _static_text(self) -> str:
        said = self._analysis.game._notes_along(self.moves)
        return displays.walk_text(*self._picture(), xray=self.xray, notes=said)

    def _recording(self) -> Recording:
        analysis, nodes = self._analysis, self._analysis.nodes
        if len(nodes) > _MOST_EXPORTED:
            message = f"a page holds at most {_MOST_EXPORTED:,} positions, not {len(nodes):,}"
            raise ReasonedError(message, "long_export", {"count": _MOST_EXPORTED})
        late = nodes[messages.SCORED_AT_ONCE : len(self._opening["rows"])]
        self._teaching.finish()
        self._telling.finish(analysis.main_line)
        traits = {
            "step": 0,
            "_end": analysis.main.index,
            "_late_scores": [messages.score_of(node.position) for node in late],
            "_lessons": self._lessons,
            "_rollouts": {},
            "_losses": self._losses,
            # The latest notice may name a file, or a search that is still running.
            "_notice": self._first_notice,
        }
        frames = {str(node.index): self._traits_at(node) for node in nodes}
        parents = [node.parent.index if node.parent else -1 for node in nodes]
        return Recording(analysis.title, traits, frames, parents)

    def _language(self) -> str:
        return str(self._look.get("language", "auto"))

    def _picture(self) -> tuple[str, list[Position], Line, int]:
        nodes = self._nodes
        step = min(self.step, len(nodes) - 1)
        caption = f"{self._analysis.title}: step {step:,} of {len(nodes) - 1:,}"
        return caption, [node.position for node in nodes], nodes[-1].line(), step
