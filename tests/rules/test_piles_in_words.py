import spiderette_widget as sp
from spiderette_widget.game.events import describe


def test_cards_that_are_no_run_are_not_named_as_one_and_the_name_is_read_back():
    start, counts = sp.deal(1, variant="scorpion"), set()
    for move in start.legal_moves()[:-1]:
        words = describe(start, move).words
        lowest = start.columns[move.source - 1][-move.count].name
        assert words.startswith(f"{lowest}+{move.count - 1} " if move.count > 1 else f"{lowest} ")
        game = sp.Game(position=start)
        game.play(words)
        assert game.moves == (move,)
        counts.add(move.count)
    assert max(counts) > 1
