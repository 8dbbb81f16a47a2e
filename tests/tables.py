"""Positions for the table's tests, and a page that talks to `Play` without a browser."""

from unittest.mock import Mock

from ipykernel.kernelbase import Kernel

import spiderette_widget as sp

from .support import eventually

# The 5♥ of column 1 can go on its own suit (4), another suit (2) or an empty column (3 and 7).
CHOICES = (
    "Stock: - / <KS> 5H / <KH> 6S / - / <QS> 6H / JS TS 9S 8S 7S / "
    "<AH> <AS> <2H> <2S> <3H> <3S> <4H> <4S> <5S> <7H> <8H> <9H> <TH> <JH> QH / -"
)
EMPTY_COLUMN = "Stock: AS 2S 3S / KS QS / JS TS / - / 9S 8S / 7S 6S / 5S / 4S"
ONE_MOVE_LEFT = "Stock: - / KH QH JH TH 9H 8H 7H / 6H 5H 4H 3H 2H AH / - / - / - / - / -"
OPEN = "Stock: - / KH QH JH / TH 9H 8H / 7H 6H / 5H 4H / 3H 2H AH / - / -"
NO_MOVES = "Stock: - / <2S> KS / <4S> JS / <6S> 9S / <8S> 7S / <TS> 5S / <QS> 3S / AS"
# The 8♠ can go to and fro between the nines, and nothing else can move.
IDLE = (
    "Stock: - / <2S> 9H 8S / <3S> 9S / <4S> <5S> <6S> <7S> <TS> <QS> <2H> <3H> KS / "
    "<4H> <5H> <6H> <7H> <8H> <TH> <QH> JS / JH / KH AS / AH"
)
BEFORE_IDLE = IDLE.replace("AS / AH", "AS AH / -")
# 2>1 sends the hearts home, which leaves too few cards for the last deal.
BEFORE_DEAD_END = (
    "Stock: AS 2S 3S 4S 5S 6S 7S 8S 9S TS / KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H / AH / "
    "KS / QS / JS / - / -"
)


def listen(widget):
    """A list that grows by each message that the widget sends to its pages."""
    sent = []
    # Without a kernel, ipywidgets 7 keeps a change of a trait to itself.
    widget.comm.kernel = Mock(__class__=Kernel)
    widget.comm.send = lambda data, buffers: sent.append(data)
    return sent


def sent_values(sent, trait):
    """Each value of a trait in those messages."""
    return [message["state"][trait] for message in sent if trait in message.get("state", {})]


class Page:
    """Sends gestures as a browser does, and keeps the answers."""

    def __init__(self, table, client="page"):
        self.table, self.client, self.seq, self.answers = table, client, 0, []
        table.send = self.answers.append

    @property
    def state(self):
        return self.table.get_state()["_state"]

    def send(self, kind, **fields):
        """Send one gesture, and return its answer if it has one."""
        self.seq += 1
        self.answers.clear()
        item = {"type": kind, "seq": self.seq, **fields}
        self.table.set_state({"_outbox": {"client": self.client, "items": [item]}})
        return self.answers[-1] if self.answers else None

    def card(self, column, depth=1):
        return self.state["view"]["columns"][column - 1][-depth]

    def wait_for(self, condition):
        return eventually(lambda: condition(state := self.state) and state)

    def hint(self, **fields):
        self.send("hint", **fields)
        busy = ("searching", "way_back")
        return self.wait_for(lambda state: state["advice"]["kind"] not in busy)["advice"]


def page_for(position, **options):
    return Page(sp.Play(sp.Game(position=position), **options))
