"""Input past a limit is refused, and no input at all gives anything but a table or a message."""

import gzip
import io
import random
import zipfile
from contextlib import suppress

import pandas as pd
import pytest

from cupcast.core.design.missing import settle_missing
from cupcast.core.design.model_frame import Need
from cupcast.data import (
    DataSpec,
    InputError,
    assign_home,
    join_covariates,
    match_weights,
    read_covariates,
    read_matches,
    read_yaml,
    select_rows,
    validate,
)
from tests.data.test_tables import ROWS, SAVED, workbook

HEADER = "team1,team2,goals1,goals2\n"


def inflated_workbook():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("xl/sharedStrings.xml", "")
        archive.filelist[0].file_size = 2**31 - 1
    return stream.getvalue()


def sparse_workbook():
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(A=ROWS))) as source, zipfile.ZipFile(stream, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b'r="G3"', b'r="XFD3"'))
    return stream.getvalue()


TOO_MUCH = {
    "200 MB unpacked": lambda: gzip.compress(b"a" * 1_000_000) * 5_000,
    "limit of 200 MB": inflated_workbook,
    "2,000 columns": sparse_workbook,
    "2,000,000 rows": lambda: HEADER + "\n" * 2_000_001,
    "50,000,000 cells": lambda: "a," * 1_000 + HEADER + "1\n" * 60_000,
    "100,000 bytes": lambda: "a," * 60_000,
    "line 42 is over the limit": lambda: HEADER + "A,B,1,0\n" * 40 + "a," * 250_000,
    "goals1 is 1,001, over the limit of 1,000": lambda: HEADER + "A,B,1001,0\n",
    "5,000 teams": lambda: HEADER + "".join(f"A,T{i},1,0\n" for i in range(5_000)),
    "100 letters": lambda: HEADER + "A" * 101 + ",B,1,0\n",
}
TOO_MUCH_YAML = {
    "20 levels": "a: " + "[" * 21 + "]" * 21,
    "nest": "a: " + "[" * 50_000,
    "200 aliases": "a: &a x\nb: [" + "*a, " * 201 + "]",
    "100,000 values": "a0: &a0 x\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(12)),
    "1 MB": "#" * 1_000_001,
}


@pytest.mark.parametrize("limit", TOO_MUCH)
def test_tables_past_a_limit(read, limit):
    with pytest.raises(InputError, match=limit):
        read(TOO_MUCH[limit]())


@pytest.mark.parametrize("limit", TOO_MUCH_YAML)
def test_yaml_past_a_limit(save, limit):
    with pytest.raises(InputError, match=limit):
        read_yaml(save(TOO_MUCH_YAML[limit]))


PIECES = [
    *(piece.encode() for piece in ",;\t\n\r\"' -.:#&*[]{}!|%²٣\ufeff\x0c\u2028"),
    *[
        b"",
        b"\xff",
        b"\x81",
        b"\0",
        b"NA",
        b"inf",
        b"1e999",
        b"9" * 30,
        b"true",
        b"31/02/20",
        b"null",
        b"\n\n",
    ],
    *[
        b",result",
        b",date",
        b",pens1",
        b",host",
        b",year",
        b",edition",
        b",source_line",
        b",knockout",
        b",group",
    ],
]
MATCHES = [
    b"date,team1,team2,goals1,goals2,pens1,pens2,neutral,host,x\n2020-01-13,A,B,1,1,3,4,,A,1.5\n"
    b"2020-02-13,B,C,0,2,,,1,,2\n",
    b"Div;Date;HomeTeam;AwayTeam;Result;AvgH;AvgD;AvgA;x\nD1;13/01/20;A;B;1 - 0;1,5;3;4;1\n"
    b"D1;14/01/20;B;C;;2;3;4;\n",
    b"date,venue,team,opponent,gf,ga,status,aet,x\n2020-01-13,Away,A,B,2 (3),2 (1),FT,1,1\n"
    b"2020-01-13,Home,B,A,2 (1),2 (3),FT,1,1\n2020-02-13,Home,B FC,C (ENG),0,0,NS,0,2\n",
    b'{"name": "Cup 2020", "matches": [{"round": "Final", "date": "2020-01-13", "team1": "A", "team2": "B", '
    b'"x": 1, "score": {"ft": [1, 1], "et": [1, 1], "p": [4, 2]}}]}',
    b"date,Home,Away,Score,odds_win1,odds_draw,odds_win2,x\n2020-01-13,A,B,2:1 (0:0) n.V.,+100,5/2,25%,1\n",
    b"date,home_team,away_team,home_score,away_score,tournament,neutral,x\n2020-01-13,A,B,1,0,Cup,TRUE,1\n",
]
BINARY = [SAVED["workbook"], SAVED["gzip"], SAVED["parquet"]]
SCORERS = b"date,home_team,away_team,team,minute,winner\n2020-01-13,A,B,A,110,A\n"
COVARIATES = b"team,as_of,year,y\nA,2020-01-01,2020,1\nB,2020-01-02,2020,2.5\nC,2020-01-03,2020,\n"
SPEC = b"where: {x: {min: 0}}\nhalf_life_days: 9\ncolumns: &c\n  x: x\naliases: *c\nweight: x\n"


def damaged(content, rng):
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(content) + 1)
        content = content[:at] + rng.choice(PIECES) + content[at + rng.choice([0, 0, 1, 3, 12, 500]) :]
    return content


def prepare_damaged(save, rng, damage=damaged):
    files = {
        "m.csv": rng.choice(MATCHES * 5 + (BINARY if damage is damaged else [])),
        "c.csv": COVARIATES,
        "s.yaml": SPEC,
        "goalscorers.csv": SCORERS,
        "shootouts.csv": SCORERS,
    }
    victim = rng.choice([*files, "m.csv", "m.csv"])
    for name, content in files.items():
        save(damage(content, rng) if name == victim else content, name)
    spec = validate(DataSpec, read_yaml("s.yaml"), "s.yaml")
    matches = read_matches("m.csv", spec)
    matches = assign_home(matches[select_rows(matches, spec.where)].reset_index(drop=True), spec.venue)[0]
    matches = join_covariates(matches, read_covariates("c.csv"), ["y"])
    matches, _ = settle_missing(matches, [Need("y", True, ("y1", "y2"))], "fill")
    return matches, match_weights(matches, spec, None)


def saved_again(content, rng):
    text = content.decode().replace("\n", rng.choice(["\r\n", "\n\n", " \n"])) + "\n" * rng.randrange(3)
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


def test_files_that_were_only_saved_again_are_accepted_and_give_the_same(save):
    for seed in range(25):
        clean, weights = prepare_damaged(save, random.Random(seed), lambda content, _: content)
        matches, again = prepare_damaged(save, random.Random(seed), saved_again)
        pd.testing.assert_frame_equal(matches.drop(columns="source_line"), clean.drop(columns="source_line"))
        assert len(matches) and again.tolist() == weights.tolist()


def test_damaged_files_give_a_sound_table_or_a_message(save, cases=500):
    survivors = 0
    for seed in range(cases):
        with suppress(InputError):
            matches, weights = prepare_damaged(save, random.Random(seed))
            assert (matches["team1"] != matches["team2"]).all() and (weights >= 0).all()
            assert (matches["goals1"].dropna() % 1 == 0).all() and matches["y1"].notna().all()
            survivors += 1
    assert 0.05 < survivors / cases < 0.95
