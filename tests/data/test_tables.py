"""However a file is saved, it gives the same table."""

import gzip
import io
import sys

import openpyxl
import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from cupcast.data import DataSpec, InputError, cells, delimited, numbers, read_covariates, read_matches
from cupcast.data.files import as_utf8

ROWS = [
    ["date", "team1", "team2", "goals1", "goals2", "neutral", "market_value1"],
    ["2022-09-01", "Münster", "Köln", "2", "1", "false", "1234.5"],
    ["2022-09-13", "Köln", "Bayern", "0", "0", "true", "-0.25"],
]
EXPECTED = {
    "date": [pd.Timestamp(2022, 9, 1), pd.Timestamp(2022, 9, 13)],
    "team1": ["Münster", "Köln"],
    "team2": ["Köln", "Bayern"],
    "goals1": [2, 0],
    "goals2": [1, 0],
    "neutral": [0, 1],
    "market_value1": [1234.5, -0.25],
}


def joined(separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in ROWS)


def content(matches):
    return matches.drop(columns=["source_file", "source_line"]).to_dict("list")


def workbook(**sheets):
    book, stream = openpyxl.Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


CLEAN = joined()
HEADER, FIRST, SECOND = CLEAN.splitlines(keepends=True)
SAVED = {
    "clean": CLEAN,
    "tabs": joined("\t"),
    "bars": joined("|"),
    "semicolons": joined(";"),
    "decimal commas": joined(";").replace(".", ","),
    "thousands": joined(";").replace(".", ",").replace("1234", "1.234"),
    "quoted decimal commas": CLEAN.replace("1234.5", '"1234,5"').replace("-0.25", '"-0,25"'),
    "money": CLEAN.replace("1234.5", '"€1,234.50"').replace("-0.25", "−0.25"),
    "spaces": joined(" , "),
    "quotes": "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in ROWS),
    "windows": joined(end="\r\n").encode("cp1252"),
    "old mac": joined(end="\r"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "excel's unicode text": joined("\t", "\r\n").encode("utf-16"),
    "separate accents": CLEAN.replace("ö", "o\u0308", 1),
    "gzip": gzip.compress(CLEAN.encode()),
    "title": "Results, by team, season 2022\n\n" + CLEAN,
    "separator hint": "sep=;\n" + joined(";"),
    "headers as words": "Date,Team 1,TEAM2,Goals 1,goals_2,Neutral ,Market Value 1\n" + FIRST + SECOND,
    "empty rows": HEADER + "\n" + FIRST + "   \n,,,,,,\n" + SECOND + "\n\n",
    "header ending in commas": HEADER.replace("\n", ",,,\n") + FIRST + SECOND,
    "surplus cells in the first row": HEADER + FIRST.replace("\n", ",,\n") + SECOND + ",,,,,,,,,,\n",
    "surplus cells later": HEADER + FIRST + SECOND.replace("\n", ",,\n"),
    "files joined": HEADER + FIRST + HEADER + SECOND,
    "totals": CLEAN + "Total,,,2,1,,1234.25\n",
    "row numbers from R": HEADER + "1," + FIRST + "2," + SECOND,
    "parquet": pd.read_csv(io.StringIO(CLEAN), parse_dates=["date"]).to_parquet(),
    "json": pd.read_csv(io.StringIO(CLEAN)).to_json(orient="records"),
    "workbook": workbook(Notes=[["Read me"]], Results=[["Title"], [], *ROWS]),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_the_same_matches(read, way):
    assert content(read(SAVED[way])) == EXPECTED


@given(
    st.text(st.characters(categories=["L", "S"]), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
@example("−12345 " * 20, "utf-8")
@example("昆渤扛咎" * 9, "utf-8")
def test_unicode_is_never_taken_for_another_encoding(name, encoding):
    assert as_utf8(f"{CLEAN}{name}".encode(encoding), "f").decode() == f"{CLEAN}{name}"


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SAVED["gzip"])))
    assert content(read_matches("-")) == EXPECTED


@pytest.mark.parametrize("options", [{}, {"dtype": str}, {"parse_dates": ["date"], "index_col": "date"}])
def test_a_dataframe_reads_like_its_file_and_is_left_alone(options):
    frame = pd.read_csv(io.StringIO(CLEAN), **options)
    before = frame.copy()
    for source in (frame, frame.convert_dtypes(), frame.astype("category"), frame.iloc[::-1].iloc[::-1]):
        matches = read_matches(source)
        assert content(matches) == EXPECTED
        matches.loc[0, ["goals1", "market_value1"]] = 9
    pd.testing.assert_frame_equal(frame, before)


def test_a_sheet_is_named_in_the_spec_or_after_the_file(save, caplog):
    teams = [["Team", "Elo"], ["Köln", 1500]]
    name = save(workbook(Old=ROWS[:2], New=ROWS, Teams=teams), "b.xlsx")
    assert len(read_matches(name)) == 1
    assert "'Old'" in caplog.text and "New" in caplog.text
    assert (
        content(read_matches(name, DataSpec(sheet="new"))) == content(read_matches(f"{name}#New")) == EXPECTED
    )
    assert read_covariates(name, DataSpec(sheet="New"))["elo"].tolist() == [1500]
    with pytest.raises(InputError, match=r"no sheet 'Nw'.*'New'"):
        read_matches(name, DataSpec(sheet="Nw"))


def test_lines_are_counted_through_titles_blanks_and_cells_that_span_lines(read):
    matches = read('Title\n\nteam1,team2,remark\nA,B,"two\nlines"\n\nC,D,x\n')
    assert matches["source_line"].tolist() == [4, 7]
    assert read("Title\nteam1,team2\nA,B\n\nC,D\n")["source_line"].tolist() == [3, 5]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("2025-12-21,A,B,2,0\n2025-12-22,C,D,1,1\n", "no header: line 1 holds values"),
        ("just some words\n", "no header"),
        ("team1,team2,goals1,goals2\nKorea, South,B,1,0\n", "line 2 has 5 cells"),
        ("team1,team2,goals1,goals2\nA,B,1,0\nKorea, South,B,1,0\n", "line 3 has 5 cells"),
        ('team1,team2,goals1,goals2\nA,B,1,0\n"C,D,1,0\nE,F,1,0\n', "line 3 has a stray quote"),
        ('team1,team2,goals1,goals2\n"C,D,1,0\nE",F,1,0\n', "line 2 has a stray quote"),
        ("team1,team2,goals1,goals1\nA,B,1,0\n", "two columns called 'goals1'"),
        ("team1,team2\nA\0,B\n", "line 2 has a NUL"),
        (b"PK\x03\x04 not a workbook", "not a readable xlsx"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "Save it as xlsx"),
        (SAVED["gzip"][:-9], "cut short"),
    ],
)
def test_a_broken_file_is_explained(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "point", "comma"),
    [('team1,team2,x\nA,B,"1,234"\n', 1234, 1.234), ("team1;team2;x\nA;B;1.234\n", 1.234, 1234)],
)
def test_a_number_that_could_be_two_is_not_guessed(read, text, point, comma):
    with pytest.raises(InputError, match=r"line 2: x is '1.234'.*data.decimal"):
        numbers(read(text), "x")
    assert read(text, decimal="point")["x"][0] == point
    assert read(text, decimal="comma")["x"][0] == comma


def test_a_late_row_settles_the_decimal_mark(read):
    matches = read("team1;team2;x;y\n" + "A;B;7;7\n" * 100 + "A;B;1.234;1.234\nA;B;0,5;0.5\n")
    assert matches[["x", "y"]].iloc[-2].tolist() == [1234, 1.234]


@pytest.mark.parametrize(("goals", "noted"), [("=2+3", True), (5, False)])
def test_a_formula_with_no_stored_value_is_noted(read, caplog, goals, noted):
    read(workbook(A=[["team1", "team2", "goals1", "goals2"], ["A", "B", goals, goals]]))
    assert ("never calculated, as in cell C2" in caplog.text) == noted


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1254", "Beşiktaş"),
        ("cp1250", "Łódź"),
        ("cp1251", "Зенит"),
        ("shift_jis", "鹿島"),
        ("gbk", "上海"),
        ("utf-16-le", "Köln"),
    ],
)
def test_an_encoding_is_named_and_unicode_files_beside_it_still_read(save, encoding, name):
    text = f"team1,team2\n{name},B\n"
    files = [save(text.encode(encoding), "a.csv"), save(text + "C,D\n", "b.csv")]
    assert read_matches(files, DataSpec(encoding=encoding))["team1"].tolist() == [name, name, "C"]


def test_an_assumed_encoding_is_noted_with_the_names_as_read(read, caplog):
    read("team1,team2\nFenerbahçe,Beşiktaş\n".encode("cp1254"))
    assert "Windows-1252: 'Beþiktaþ', 'Fenerbahçe'" in caplog.text and "`encoding=`" in caplog.text


def test_a_word_far_down_a_column_of_decimal_commas_changes_no_number(read):
    padding = ";" * 400  # pandas reads wide tables in short chunks
    header = "team1;team2;x" + "".join(f";c{at}" for at in range(400))
    matches = read(f"{header}\n" + f"A;B;1,234{padding}\n" * 5000 + f"A;B;n.a.{padding}\n", decimal="comma")
    assert matches["x"].dropna().unique().tolist() == [1.234]


def test_text_held_as_python_strings_reads_the_same(read, monkeypatch):
    for module in (cells, delimited):
        monkeypatch.setattr(module, "ARROW_TEXT", False)
    assert all(content(read(text)) == EXPECTED for text in SAVED.values())


def test_a_large_file_reads_like_a_small_one(read, monkeypatch):
    monkeypatch.setattr(delimited, "_LARGE_BYTES", 0)
    assert [way for way, text in SAVED.items() if content(read(text)) != EXPECTED] == []
