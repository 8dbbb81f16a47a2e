import pytest

import spiderette_widget as sp
from spiderette_widget.rules.deal_numbers import read_deals


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("42", 42),
        (" #42\n", 42),
        ("№ 42", 42),
        ("Deal 42", 42),
        ("Расклад 42", 42),
        ("Сдача 42", 42),
        ('"42",', 42),
        ("(«#42»)", 42),
        ("'1'234'", 1234),
        ("42.0", 42),
        ("00042", 42),
        ("４２", 42),
        ("1,234", 1234),
        ("1 234", 1234),
        ("1\u202f234\u202f567", 1234567),
        ("1.234.567", 1234567),
        ("#ms24", 24),
        ("# ms31999", 31999),
        ("9" * 20, 10**20 - 1),
    ],
)
def test_a_deal_number_is_read_as_people_write_it(text, number):
    assert sp.Game(deal=text).deal == number
    assert sp.deal(text) == sp.deal(number)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,5", "no deal number"),
        ("1.5", "no deal number"),
        ("12 34", "no deal number"),
        ("1,234 567", "no deal number"),
        ("10²", "no deal number"),
        ("-3", "no deal number"),
        ("", "no deal number"),
        ("9" * 10**6, "no deal number"),
        ("0", "at least 1"),
        ("1.234", "a fraction or 1234"),
        ("ms32000", "is not deal 32000"),
    ],
    ids=range(11),
)
def test_text_that_is_not_plainly_a_deal_is_refused(text, message):
    with pytest.raises(sp.OptionError, match=message):
        sp.Game(deal=text)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("3,5,8", [3, 5, 8]),
        ("3, 5; #8", [3, 5, 8]),
        ("1-2, 500", [1, 2, 500]),
        ("1,2,500", [1, 2, 500]),
        ("5,100-101", [5, 100, 101]),
        ("deals 1 – 3 ms24", [1, 2, 3, 24]),
        ("1..2 4 to 5", [1, 2, 4, 5]),
        ("999-1,000", [999, 1000]),
        ("1,050", [1050]),
        ('["3", "5", "1\'234"]', [3, 5, 1234]),
        ("(3, 5,)", [3, 5]),
        ("from 1 to 2 and 5", [1, 2, 5]),
        ("Расклады 001 002 010", [1, 2, 10]),
        ("1\xa0500", [1500]),
    ],
)
def test_a_list_of_deals_is_read_as_people_write_it(text, numbers):
    assert list(read_deals(text)) == numbers


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1-2,500", "could mean deals 1 to 2500, or deals 1 to 2 and 500; write 1-2500 or 1-2 500"),
        ("1,234", "could mean deal 1234, or deals 1 and 234"),
        ("1-10 000", "'10 000' could be one number or several.* write 10000"),
        ("1-2 050", "'2 050' could be one number or several"),
        ("5-1", "runs backwards"),
        ("1-2-3", "no deal number or range"),
    ],
)
def test_a_list_with_two_readings_or_none_is_refused(text, message):
    with pytest.raises(sp.OptionError, match=message):
        sp.survey(text)
