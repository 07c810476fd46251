"""Downloads, from a server that the test starts on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from cupcast.data import downloads, read_matches
from tests.cli.running import run

HEADER = b"date,home_team,away_team,home_score,away_score\n"
TABLE = HEADER + b"2020-01-01,A,B,1,0\n"
NEWER = TABLE + b"2020-01-02,B,C,2,12\n"
SCORERS = b"date,home_team,away_team,team,minute\n2020-01-01,A,B,A,9\n"
SHOOTOUTS = b"date,home_team,away_team,winner\n2019-01-01,A,B,A\n"


def reply(body, status=200, **headers):
    return (
        status,
        {"Content-Length": len(body), **{name.replace("_", "-"): text for name, text in headers.items()}},
        body,
    )


def unannounced(body):
    return 200, {}, body


def season(division, year):
    return f"Div,Date,HomeTeam,AwayTeam,FTHG,FTAG\n{division},14/08/{year},A,B,1,0\n".encode()


@pytest.fixture
def served():
    """For each path its reply, or a list of replies to give in turn."""
    return {
        "/results.csv": reply(TABLE),
        "/goalscorers.csv": reply(SCORERS),
        "/shootouts.csv": reply(SHOOTOUTS),
    }


@pytest.fixture
def download(served, tmp_path, monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            answer = served.get(self.path, reply(b"", 404))
            status, headers, body = answer.pop(0) if isinstance(answer, list) else answer
            self.send_response(status)
            for name, text in headers.items():
                self.send_header(name, str(text))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(downloads, "PAUSES_SECONDS", (0, 0))
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        mirror = f"http://127.0.0.1:{server.server_port}"
        yield lambda *words: run("download", *words, "--cache", tmp_path, "--mirror", mirror)
        server.shutdown()


@pytest.mark.parametrize(
    ("words", "source"), [([], "international_results. Licence: CC0"), (["womens-internationals"], "womens-")]
)
def test_the_internationals_are_fetched_afresh_with_source_and_licence(download, served, words, source):
    for answer, count in [(unannounced(TABLE), 1), (reply(NEWER.strip()), 2)]:
        served["/results.csv"] = answer
        result = download(*words)
        assert len(read_matches(result.stdout.strip())) == count and source in result.stderr


def test_league_seasons(download, served, tmp_path):
    served |= {"/9900/D1.csv": reply(season("D1", 99)), "/2425/D1.csv": reply(season("D1", 2024))}
    result = download("d1", "1999-2000", "2024/25", "2024-25")
    names = ("D1_1999-00.csv", "D1_2024-25.csv")
    assert result.stdout.splitlines() == [str(tmp_path / "football-data" / name) for name in names]
    assert "private use only" in result.stderr and "openfootball" in result.stderr


@pytest.mark.parametrize("name", ["premier-league", "en.1"])
def test_a_league_from_openfootball(download, served, name):
    match = {"date": "2024-08-16", "team1": "A", "team2": "B", "score": {"ft": [1, 0]}}
    served["/2024-25/en.1.json"] = unannounced(json.dumps({"name": "League", "matches": [match]}).encode())
    result = download(name, "2024-25")
    assert read_matches(result.stdout.strip())["goals1"].tolist() == [1] and "CC0" in result.stderr


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (reply(b"", 301, Location="/2425/P1.csv"), "gave the league P1, not SP1"),
        (reply(b"<html><a href='P1.csv'>Multiple Choices</a></html>", 300), "not a whole table"),
        (reply(season("SP1", 2024).replace(b"/08/", b"/05/")), "another season"),
        (reply(TABLE), "gave the league none"),
    ],
)
def test_another_league_or_season_is_not_saved_under_the_name(download, served, tmp_path, answer, message):
    served |= {"/2425/SP1.csv": answer, "/2425/P1.csv": reply(season("P1", 2024))}
    result = download("SP1", "2024-25")
    assert result.exit_code == 2 and message in result.stderr
    assert not list((tmp_path / "football-data").iterdir())


def test_a_busy_server_is_tried_again(download, served):
    served["/results.csv"] = [reply(b"", 503), reply(b"", 503), reply(TABLE)]
    assert download().exit_code == 0
    assert downloads.find_dataset("E0", ["2024-25"]).address.startswith("https://football-data.co.uk/")


@pytest.mark.parametrize(
    ("path", "answer", "message"),
    [
        ("/shootouts.csv", reply(b"", 404), "404"),
        ("/shootouts.csv", reply(b"", 503), "503"),
        ("/shootouts.csv", reply(SCORERS), "not a whole table"),
        ("/results.csv", reply(SHOOTOUTS), "not a whole table"),
        ("/results.csv", reply(TABLE, Content_Length=len(NEWER)), "was cut"),
        ("/results.csv", unannounced(NEWER + b"2020-01-03,A,C,1,1"), "cut short"),
        ("/results.csv", reply(NEWER + b"2020-01-03,A,C"), "cut short"),
        ("/results.csv", reply(NEWER[:-2]), "cut short"),
        ("/results.csv", unannounced(TABLE), "cut short"),
        ("/results.csv", reply(b"<html>Sorry, try later</html>\n"), "not a whole table"),
        ("/results.csv", reply(b""), "not a whole table"),
        ("/results.csv", reply(TABLE * 2000, Content_Length=10**10), "over the limit"),
        ("/results.csv", reply(TABLE, Content_Length="many"), "malformed"),
        ("/results.csv", reply(TABLE, Content_Encoding="gzip"), "not downloaded"),
        ("/results.csv", reply(b"", 302, Location="//["), "not downloaded"),
    ],
)
def test_a_failure_in_any_file_leaves_all_old_copies_whole(download, served, tmp_path, path, answer, message):
    served["/results.csv"] = reply(NEWER)
    download()
    served |= {"/results.csv": reply(NEWER + b"2020-01-03,A,C,0,0\n"), path: answer}
    result = download()
    assert result.exit_code == 2 and message in result.stderr
    saved = [file.read_bytes() for file in sorted((tmp_path / "internationals").iterdir())]
    assert saved == [SCORERS, NEWER, SHOOTOUTS]


@pytest.mark.parametrize(
    ("words", "message"),
    [(["internatonals"], "Did you mean"), (["D1"], "Name the seasons"), (["D1", "2024-26"], "not a season")],
)
def test_mistakes(download, words, message):
    result = download(*words)
    assert result.exit_code == 2 and message in result.stderr
