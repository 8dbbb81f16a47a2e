"""The table under a finger, on a small screen, in a Russian browser."""

import re

import pytest
from playwright.sync_api import expect

from tests import tables

from .lab import wait_until
from .table import Table

UPRIGHT, SIDEWAYS = (360, 740), (740, 360)
TALL = (
    "Stock: - / <KS> <KH> <QS> <QH> <JS> <JH> AS 2S 3S 4S 5S 6S 7S 8S 9S TS "
    "AH 2H 3H 4H 5H 6H 7H 8H 9H TH / - / - / - / - / - / -"
)


@pytest.fixture(scope="module")
def notebook(lab):
    cell = "import spiderette_widget as sp\ntable = sp.Play()\ntable"
    with lab.open([cell], viewport=UPRIGHT, touch=True, locale="ru-RU") as opened:
        yield opened


@pytest.fixture
def table(notebook):
    notebook.set_viewport(*UPRIGHT)
    return Table(notebook)


def pause(table):
    """A tap that follows another at once, and close by, is half of a double tap."""
    table.page.wait_for_timeout(500)


def is_inside(inner, outer):
    return all(
        outer[at] - 1 <= inner[at] and inner[at] + inner[size] <= outer[at] + outer[size] + 1
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_a_finger_drags_and_taps_cards(notebook, table, size):
    notebook.set_viewport(*size)
    table.start(f"position={tables.CHOICES!r}")
    table.felt.scroll_into_view_if_needed()
    notebook.touch_drag(table.spot(1), table.spot(2))
    assert table.moves() == "1>2x1"
    table.page.touchscreen.tap(*table.spot(2))
    assert table.moves() == "1>2x1 2>4x1"


def test_a_finger_drags_a_card_that_has_yet_to_land(notebook, table):
    table.start(f"position={tables.CHOICES!r}").rest()
    table.felt.locator(".card").evaluate_all(
        "cards => cards.map(card => card.animate({ translate: ['0 -999px', '0 -999px'] }, 1e6))"
    )
    notebook.touch_drag(table.spot(1), table.spot(2))
    table.felt.evaluate("table => table.getAnimations({ subtree: true }).map(a => a.cancel())")
    assert table.moves() == "1>2x1"


def test_a_finger_on_the_bare_felt_scrolls_the_notebook(notebook, table):
    notebook.set_viewport(*SIDEWAYS)
    table.start(f"position={tables.CHOICES!r}").rest()
    before, (x, y) = table.felt.bounding_box()["y"], table.spot(3)
    notebook.touch_drag((x, y + 60), (x, y + 140))
    wait_until(lambda: table.felt.bounding_box()["y"] > before)


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_in_full_screen_everything_fits_and_a_tall_column_shows_each_index(notebook, table, size):
    notebook.set_viewport(*size)
    table.start(f"position={TALL!r}")
    table.button("Во весь экран").tap()
    try:
        expect(table.root).to_have_css("height", f"{size[1]}px")
        table.rest()
        screen = {"x": 0, "y": 0, "width": size[0], "height": size[1]}
        boxes = "all => all.map(element => element.getBoundingClientRect().toJSON())"
        parts = table.root.locator(".bar button, .card, .message").evaluate_all(boxes)
        assert len(parts) > 52
        assert [box for box in parts if not is_inside(box, screen)] == []
        cards = table.felt.locator(".card.up[data-pile='1']")
        tops = sorted(box["y"] for box in cards.evaluate_all(boxes))
        indexes = sorted(box["bottom"] for box in cards.locator(".rank").evaluate_all(boxes))
        assert len(indexes) == 20
        assert all(bottom <= top + 0.5 for bottom, top in zip(indexes, tops[1:], strict=False))
    finally:
        pause(table)
        table.button("Выйти из полного экрана").tap()
        expect(table.button("Во весь экран")).to_be_visible()


def test_a_small_phone_held_sideways_keeps_its_height_for_the_cards(notebook, table):
    notebook.set_viewport(568, 320)
    table.start("deal=42").press("f")
    try:
        expect(table.root).to_have_css("height", "320px")
        assert table.felt.bounding_box()["height"] >= 230
        table.press("n")
        expect(table.button("Начать")).to_be_in_viewport(ratio=1)
    finally:
        table.press("f")
        expect(table.root).not_to_have_class(re.compile("full"))
        table.press("Escape")


def test_the_table_speaks_the_browsers_language_with_its_plurals(notebook, table):
    table.start(f"position={tables.EMPTY_COLUMN!r}")
    expect(table.root).to_have_attribute("aria-label", "Паучиха")
    table.page.touchscreen.tap(*table.stock_spot())
    expect(table.message).to_contain_text("Перед сдачей заполните столбец 3")
    for count, words in ((1, "1 ход"), (2, "2 хода"), (11, "11 ходов"), (21, "21 ход")):
        notebook.eval(f"table.game.go_to((['1>3x1', '3>1x1'] * 11)[:{count}])")
        expect(table.root.locator(".moves")).to_have_text(words)


def test_keys_work_under_a_russian_layout(table):
    def press(key, code, **more):
        table.felt.dispatch_event("keydown", {"key": key, "code": code, **more})

    table.start("deal=42")
    press("в", "KeyD")
    assert table.moves() == "deal"
    press("я", "KeyZ", ctrlKey=True)
    assert table.moves() == ""
    press("р", "KeyH")
    expect(table.message).to_contain_text("Решатель видит закрытые карты", timeout=90_000)


def test_a_finger_asks_the_coach_and_gets_its_reason_in_russian(table):
    table.start(f"position={tables.ONE_MOVE_LEFT!r}").button("Тренер").tap()
    expect(table.message).to_contain_text("Этот ход выигрывает партию.", timeout=90_000)


def test_the_error_for_a_bad_deal_number_is_in_sight_under_its_field(table):
    table.start("deal=42").button("Новая игра").tap()
    field, error = table.dialog.get_by_label("Номер расклада"), table.dialog.get_by_role("alert")
    field.fill("12x")
    table.button("Начать").tap()
    expect(error).to_contain_text("целое число")
    expect(error).to_be_in_viewport(ratio=0.99)
    expect(field).to_be_focused()
    above, below = field.bounding_box(), error.bounding_box()
    assert 0 <= below["y"] - above["y"] - above["height"] <= 8
    assert above["width"] > 100
    assert is_inside(below, table.dialog.bounding_box())
    field.fill("12")
    expect(error).to_be_hidden()
    table.press("Escape")


def test_no_english_is_left_in_a_russian_dialog(table):
    table.start("deal=42").deal()
    table.button("Новая игра").tap()
    expect(table.dialog).to_contain_text("На столе")
    texts = [table.root.inner_text()]
    table.button("Закрыть").tap()
    pause(table)
    table.button("Настройки и статистика").tap()
    for tab in ("Настройки", "Статистика", "Справка"):
        table.button(tab).tap()
        expect(table.dialog).not_to_contain_text("Загрузка")
        assert is_inside(table.dialog.bounding_box(), table.root.bounding_box())
        texts.append(table.dialog.inner_text())
    table.button("Закрыть").tap()
    latin = set(re.findall(r"[A-Za-z]{2,}", " ".join(texts)))
    assert latin <= {"English", "Enter", "Ctrl", "Shift", "Mac", "Cmd", "Esc", "Python"}


@pytest.mark.parametrize("size", [(320, 640), (860, 400)])
def test_no_label_is_cut_off_spills_out_or_is_too_small_to_read(notebook, table, size):
    def spilled():
        cut = table.root.locator(".kind, .button, .segments, .swatches, .page").evaluate_all(
            "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"
        )
        return cut + table.dialog.locator("th, td, p, legend, text, .button").evaluate_all(
            "all => all.filter(e => parseFloat(getComputedStyle(e).fontSize) < 12).map(String)"
        )

    notebook.set_viewport(*size)
    table.start("level='medium', relaxed=True").press("d", "n")
    expect(table.dialog).to_contain_text("На столе")
    found = spilled()
    table.press("Escape", "?")
    for tab in ("Настройки", "Статистика", "Справка"):
        table.button(tab).tap()
        expect(table.dialog).not_to_contain_text("Загрузка")
        found += spilled()
    table.press("Escape")
    assert found == []


def test_in_full_screen_the_statistics_need_no_sideways_scrolling(table):
    table.start("level='medium'").press("d", "f", "?")
    table.button("Статистика").tap()
    figures = table.dialog.locator(".figures")
    assert figures.evaluate("e => e.scrollWidth <= e.clientWidth + 1")
    sizes = figures.locator("th").evaluate_all("all => all.map(e => getComputedStyle(e).fontSize)")
    assert set(sizes) == {"13px"}
    table.press("Escape", "f")
    expect(table.root).not_to_have_class(re.compile("full"))


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_every_column_has_its_number_in_sight_above_it(notebook, table, size):
    notebook.set_viewport(*size)
    table.start("deal=42").rest()
    numbers = table.felt.locator(".slot.column").evaluate_all("""slots => slots.map(slot => {
      const { content, top } = getComputedStyle(slot, "::after");
      return [content, parseFloat(top) < 0 && slot.offsetTop + parseFloat(top) >= 0];
    })""")
    assert numbers == [[f'"{column}"', True] for column in range(1, 8)]


def test_the_language_can_be_overridden(table):
    table.start("deal=42").button("Настройки и статистика").tap()
    table.dialog.get_by_label("English").tap()
    expect(table.dialog.get_by_label("English")).to_be_focused()
    table.button("Close").tap()
    expect(table.button("Hint")).to_be_visible()
