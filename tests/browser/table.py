"""The card table on a page, driven as a player would."""

from playwright.sync_api import expect

PILES = """table => {
  const piles = { columns: table.querySelectorAll(".slot.column").length };
  const cards = [...table.querySelectorAll(".card")];
  cards.sort((a, b) => a.style.zIndex - b.style.zIndex);
  for (const { dataset } of cards) (piles[dataset.pile] ??= []).push(dataset.face ?? "?");
  return piles;
}"""
# Where a card will lie once it has landed, which is where the table tests for hits.
SPOT = """(table, [column, depth]) => {
  const box = table.getBoundingClientRect();
  const cards = [...table.querySelectorAll(`.card[data-pile="${column}"]`)];
  const card = cards.sort((a, b) => b.style.zIndex - a.style.zIndex)[depth - 1];
  const slot = table.querySelector(`.slot[data-column="${column}"]`);
  const at = card ? new DOMMatrix(card.style.transform) : { e: slot.offsetLeft, f: slot.offsetTop };
  return [box.left + at.e + (card ?? slot).offsetWidth / 2, box.top + at.f + 8];
}"""


def visible_columns(position):
    """A position's columns as a player sees them, in the form of `Table.columns`."""
    return [[str(card) if card.face_up else "?" for card in pile] for pile in position.columns]


class Table:
    """The `nth` table in a cell's output. The kernel knows the widget as `table`."""

    def __init__(self, notebook, cell=0, nth=0):
        self.notebook = notebook
        self.page = notebook.page
        self.root = notebook.output(cell).locator(".spiderette > .root").nth(nth)
        self.felt = self.root.locator(".table")
        self.message = self.root.locator(".message")
        self.dialog = self.root.get_by_role("dialog")
        self.speech = notebook.output(cell).locator(".speech").nth(nth)

    def start(self, arguments):
        """Put `Game(<arguments>)` on the table, and give the table the keys."""
        number = self.notebook.eval(f"table.game = sp.Game({arguments}); table._state['visit']")
        expect(self.root).to_have_attribute("data-visit", str(number))
        self.show()
        self.felt.focus()
        self.settle()
        return self

    def show(self):
        """Scroll to the table. JupyterLab lays out only the cells that are in sight."""
        scroll = "element => element.scrollIntoView({ block: 'nearest' })"
        self.root.evaluate(scroll)
        self.root.locator(".card[data-pile]").first.wait_for(state="attached")
        self.root.evaluate(scroll)
        return self

    def settle(self):
        expect(self.root).to_have_attribute("data-settled", "true")

    def rest(self):
        """Wait until no card is moving."""
        self.settle()
        self.felt.evaluate(
            "table => Promise.allSettled(table.getAnimations({subtree: true}).map(a => a.finished))"
        )

    def columns(self):
        piles = self.felt.evaluate(PILES)
        return [piles.get(str(column), []) for column in range(1, piles["columns"] + 1)]

    def expect_position(self, position):
        for _ in range(600):
            if self.columns() == visible_columns(position):
                return
            self.page.wait_for_timeout(50)
        assert self.columns() == visible_columns(position)

    def moves(self):
        """The moves that Python has played, once it has answered every gesture."""
        self.settle()
        return self.notebook.eval("str(table.game.moves)")

    def spot(self, column, depth=1):
        """A point on the index of the card that is `depth` from the top of a column."""
        return self.felt.evaluate(SPOT, [column, depth])

    def stock_spot(self):
        box = self.felt.locator(".stock").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, column, depth=1):
        self.page.mouse.click(*self.spot(column, depth))

    def deal(self):
        self.page.mouse.click(*self.stock_spot())

    def lift(self, column, to, depth=1):
        """Carry cards over another column with the mouse, and keep its button down."""
        start, end = self.spot(column, depth), self.spot(to)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)

    def drag(self, column, to, depth=1):
        self.lift(column, to, depth)
        self.page.mouse.up()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True).last

    def hint(self):
        """Press H, and return the move that the arrow shows."""
        self.press("h")
        return self.root.locator(".table[data-arrow]").get_attribute("data-arrow")
