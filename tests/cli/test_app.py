import os
import shlex
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest
import typer
from typer.testing import CliRunner

from cupcast.cli.app import COMMANDS, app
from cupcast.cli.command import Command
from cupcast.cli.options import Format, Matches, Outputs, Save
from cupcast.data.errors import InputError, note
from tests.cli.running import run

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def run_trial(work, *arguments):
    trials = typer.Typer(rich_markup_mode=None)

    @trials.command(cls=Command)
    def trial(matches: Matches = None, format: Format = "table", outputs: Outputs = None, save: Save = None):
        work()

    return CliRunner().invoke(trials, [str(word) for word in arguments], catch_exceptions=False)


def raising(error):
    def work():
        raise error

    return work


def start(body, stdout=subprocess.PIPE, **environment):
    """The real program in a process of its own, with one more command, whose body is given."""
    script = f"""
import sys, time
from cupcast.cli import main
from cupcast.cli.app import app
from cupcast.cli.command import Command
@app.command(cls=Command)
def trial():
    {body}
main()
"""
    command = [sys.executable, "-c", script, "trial"]
    return subprocess.Popen(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment)


def test_version():
    assert run("--version").stdout == f"cupcast {version('cupcast')}\n"


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "cupcast.cli", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numpy", "pandas", "pydantic", "scipy", "matplotlib", "rich.console"}
    assert all(f"\n  {name} " in result.stdout for name in COMMANDS)


def test_the_default_forecast_does_not_wait_for_scipy():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "cupcast.cli",
        "simulate",
        "euro-2024",
        "--runs",
        "9",
    ]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Germany" in result.stdout
    assert "scipy" not in result.stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_examples_that_use_real_options(name):
    text = run(name, "--help").stdout
    examples = [line for line in text.splitlines() if line.strip().startswith(f"cupcast {name}")]
    used = {word for line in examples for word in shlex.split(line, comments=True) if word.startswith("--")}
    real = {
        flag for p in typer.main.get_command(app).commands[name].params for flag in p.opts + p.secondary_opts
    }
    assert examples
    assert used <= real


def test_the_shell_completes_commands():
    asked = {"_CUPCAST_COMPLETE": "complete_bash", "COMP_WORDS": "cupcast sch", "COMP_CWORD": "1"}
    assert CliRunner().invoke(app, env=asked, prog_name="cupcast").stdout.split() == ["schema"]


def test_a_mistake_is_one_message_with_controls_spelled_out():
    result = run_trial(raising(InputError("f.csv line 3: [red]\x1b[2J is unknown.")))
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr == "Error: f.csv line 3: [red]\\x1b[2J is unknown.\n"


def test_a_fault_of_ours_is_not_passed_off_as_the_users():
    with pytest.raises(ValueError, match="shapes"):
        run_trial(raising(ValueError("shapes differ")))


@pytest.mark.parametrize(
    ("error", "said"),
    [(OSError(28, "No space left", "t.csv"), "t.csv: No space left"), (MemoryError(), "memory")],
)
def test_the_machines_limits_get_a_message(error, said):
    result = run_trial(raising(error))
    assert result.exit_code == 2
    assert said in result.stderr


def test_each_note_is_told_once_a_run():
    for _ in range(2):
        result = run_trial(lambda: [note(text) for text in ("100% a", "b", "100% a")])
        assert (result.stdout, result.stderr) == ("", "Note: 100% a\nNote: b\n")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["-o", "fine.csv", "-o", "table.doc"], "must end in one of .csv"),
        (["-o", "page.html"], "must end in one of"),
        (["-o", "nowhere/table.csv"], "there is no folder 'nowhere'"),
        (["--save", "nowhere/model.json"], "there is no folder"),
        (["-o", "folder.csv"], "is a folder"),
        (["--format", "yaml"], "not one of table"),
        (["--matches", "results.csv", "-o", "folder.csv/../results.csv"], "is also an input"),
    ],
)
def test_a_bad_destination_is_refused_before_the_work(arguments, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder.csv").mkdir()
    (tmp_path / "results.csv").touch()
    result = run_trial(raising(AssertionError("the work began")), *arguments)
    assert result.exit_code == 2
    assert said in result.stderr


@posix_only
def test_ctrl_c_ends_quietly():
    handler = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"  # CI may ignore it
    with start(f"{handler}; print('ready', flush=True); time.sleep(60)") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@posix_only
@pytest.mark.parametrize("lines", [1, 100_000])
def test_a_closed_pipe_ends_quietly(lines):
    reader, writer = os.pipe()
    os.close(reader)
    with start(f"print('row\\n' * {lines})", stdout=writer) as process:
        os.close(writer)
        assert (process.communicate()[1], process.returncode) == (b"", 0)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_pipe_gets_every_name_whole(encoding):
    with start(f"print({'Türkiye 日本'!a})", PYTHONIOENCODING=encoding) as process:
        assert process.communicate()[0].decode().strip() == "Türkiye 日本"


@pytest.mark.parametrize("target", ["matches.csv", "teams.csv"])
def test_a_file_that_only_the_spec_names_is_not_overwritten(target, tmp_path):
    run("init", "--to", tmp_path)
    before = (tmp_path / target).read_bytes()
    result = run("fit", tmp_path / "spec.yaml", "-o", tmp_path / "new.csv", "-o", tmp_path / target)
    assert result.exit_code == 2 and "is also an input" in result.stderr
    assert (tmp_path / target).read_bytes() == before and not (tmp_path / "new.csv").exists()


def test_a_quick_exit_loses_no_output_and_no_clean_up(tmp_path):
    mark = tmp_path / "cleaned"
    body = f"import atexit; atexit.register(open, {str(mark)!r}, 'w'); print('all of it', end='')"
    with start(body, PYTHONUNBUFFERED="") as process:
        assert (process.stdout.read(), process.wait()) == (b"all of it", 0)
    assert mark.exists()
