"""tests/js/points.test.js holds the page to the same table."""

import json

import pytest

from spiderette_widget.coach.points import percent, whole
from tests.support import DATA


@pytest.mark.parametrize("row", json.loads((DATA / "points.json").read_bytes()))
def test_a_half_rounds_away_from_zero_and_only_a_sure_thing_is_all_or_nothing(row):
    chance, points, text = row
    assert (whole(chance), whole(-chance)) == (points, -points)
    assert percent(chance) == text.replace("<", "under ").replace(">", "over ")
