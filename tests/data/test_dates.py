import datetime as dt

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cupcast.data import DataSpec, InputError, parse_date, read_matches

SPELLINGS = [
    *[
        "%Y-%m-%d",
        "%Y/%m/%d",
        "%Y%m%d",
        "%Y-%m-%dT23:30:00-05:00",
        "%d/%m/%Y",
        "%m/%d/%Y",
        "%d.%m.%Y",
        "%d/%m/%y",
    ],
    *["%d/%m/%Y 16:00", "%m/%d/%Y 4:00 PM", "%d %b %Y", "%d-%b-%y", "%A, %B %d, %Y", "%d. %m. %Y"],
]


def dates_of(texts, **spec):
    frame = pd.DataFrame({"date": texts, "team1": "A", "team2": "B"})
    return [day.date() for day in read_matches(frame, DataSpec(**spec))["date"]]


@given(st.lists(st.dates(dt.date(1950, 1, 1), dt.date(2049, 12, 31)), max_size=5))
def test_every_spelling_gives_the_day_back(days):
    days = [*days, dt.date(2022, 9, 13)]
    for spelling in SPELLINGS:
        assert dates_of([day.strftime(spelling) for day in days]) == days, spelling


def test_day_first_where_a_row_shows_it():
    assert dates_of(["01/09/2022", "13/09/2022", "14/08/10", "20.08.2010"]) == [
        dt.date(2022, 9, 1),
        dt.date(2022, 9, 13),
        dt.date(2010, 8, 14),
        dt.date(2010, 8, 20),
    ]


def test_spreadsheet_numbers_and_time_zones():
    assert dates_of([45457, 45457.75]) == [dt.date(2024, 6, 14)] * 2
    assert dates_of(pd.to_datetime(["2024-06-14 23:30-05:00"])) == [dt.date(2024, 6, 14)]


def test_an_open_order_is_asked_for_unless_the_layout_is_known(read):
    with pytest.raises(InputError, match=r"row 1.*'01/09/2022'.*date_order"):
        dates_of(["01/09/2022", "02/09/2022"])
    assert dates_of(["01/09/2022"], date_order="month_first") == [dt.date(2022, 1, 9)]
    assert read("Div,Date,HomeTeam,AwayTeam,FTHG,FTAG\nD1,01/09/22,A,B,1,0\n")["date"][0].month == 9


@pytest.mark.parametrize(
    "text", ["09/13/2022", "2022-02-30", "2022-13-01", "soon", "2022", "0022-01-01", "May 2022"]
)
def test_a_wrong_date_is_named(text):
    with pytest.raises(InputError, match=f"row 3: the date '{text}' is not a date"):
        dates_of(["13/09/2022", "14/09/2022", text])


def test_one_date():
    assert parse_date("14 June 2024") == parse_date(dt.date(2024, 6, 14)) == pd.Timestamp(2024, 6, 14)
    for text, message in [("01/02/2024", "day first or month first"), ("", "not a date")]:
        with pytest.raises(InputError, match=message):
            parse_date(text)
