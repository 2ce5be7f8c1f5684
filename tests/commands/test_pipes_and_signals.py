"""Commands end decently when their output has nowhere to go, and when they are told to stop."""

import os
import shlex
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These need a shell, /dev/full and signals.")

COMMAND = [sys.executable, "-m", "splendor"]
MATCH = "arena random random --games 1"


def shell(line):
    return subprocess.run(f"{shlex.join(COMMAND)} {line}", shell=True, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (f"{MATCH} >/dev/full", "The disk is full."),
        ("--help >/dev/full", "The disk is full."),
        (f"{MATCH} >&-", "It is closed."),
    ],
)
def test_output_that_cannot_be_written_is_named_as_the_cause(line, why):
    done = shell(line)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert done.stderr.endswith(f": the output could not be written. {why}\n")


@pytest.mark.parametrize("stderr", ["2>&-", "2>/dev/full"])
def test_a_match_is_played_though_its_progress_cannot_be_shown(stderr):
    done = shell(f"{MATCH} {stderr}")
    assert (done.returncode, done.stdout.count("of 1 games")) == (0, 2)


def test_a_reader_that_has_gone_ends_a_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "bot", "--help"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_an_arena_that_is_told_to_stop_ends_its_bots_and_their_children(name):
    bot = "cmd:sh -c 'read view; sleep 90 & echo thinking >&2; wait'"
    command = [*COMMAND, "arena", bot, "random", "--games", "1"]
    number = signal.Signals[name]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as arena:
        assert any("thinking" in line for line in arena.stderr)
        arena.send_signal(number)
        # The bot and its child hold this pipe too, so it ends only once they have.
        _, said = arena.communicate(timeout=60)
    assert (arena.returncode, "Traceback" in said) == (128 + number, False)
