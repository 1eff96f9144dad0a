"""Reads photos in a process of its own, so that a read slows no tap and a crash costs one photo.

Run as a module, this is that process: it answers pickled jobs until its input closes.
"""

from __future__ import annotations

import importlib
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from cascadia_scorer.play.reading import Reader, read_file, read_tapped
from cascadia_scorer.storage.errors import StorageError
from models.errors import InputError
from models.hexes import Point
from models.messages import say
from models.reading import PhotoReading
from vision.engine import engine

_Result = TypeVar("_Result")

_ATTEMPTS = 2
"""A process may also have died for no fault of this photo."""
_MOST_SECONDS = 120


class ReaderProcess(Reader):
    def __init__(self, decoding_bytes: int, niceness: int = 0) -> None:
        self._arguments = [str(decoding_bytes), str(niceness)]
        self._lock = threading.Lock()
        self._is_closed = False
        self.process: subprocess.Popen[bytes] | None = None

    def read(self, data: bytes) -> tuple[bytes, PhotoReading]:
        return self._call(read_file, data)

    def read_again(self, jpeg: bytes, size: tuple[int, int], taps: Sequence[Point]) -> PhotoReading:
        return self._call(read_tapped, jpeg, size, taps)

    def start(self) -> None:
        self._running()

    def _running(self) -> subprocess.Popen[bytes]:
        # Not multiprocessing, whose workers import Streamlit and outlive a killed server.
        self.process = self.process or subprocess.Popen(
            [sys.executable, "-m", __name__, *self._arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).resolve().parents[2],
        )
        return self.process

    def close(self) -> None:
        self._is_closed = True
        if process := self.process:
            process.kill()
        with self._lock:
            self._end()

    def _call(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        with self._lock:
            for _ in range(_ATTEMPTS):
                if self._is_closed:
                    raise StorageError(say("server.stopping", "The server is restarting."))
                try:
                    answer = _exchange(self._running(), (job, *arguments))
                except (OSError, EOFError, pickle.UnpicklingError):
                    self._end()
                    continue
                if isinstance(answer, Exception):
                    raise answer
                return cast(_Result, answer)
        raise RuntimeError("the reader's process died twice on one photo")

    def _end(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _exchange(process: subprocess.Popen[bytes], job: object) -> object:
    assert process.stdin and process.stdout
    watchdog = threading.Timer(_MOST_SECONDS, process.kill)
    watchdog.start()
    try:
        pickle.dump(job, process.stdin)
        process.stdin.flush()
        return pickle.load(process.stdout)
    finally:
        watchdog.cancel()


def _answer_jobs(decoding_bytes: int, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends this.
    if sys.platform != "win32":
        os.nice(niceness)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Whatever a library prints is no answer.

    importlib.import_module("vision.reader")  # Before the first photo comes.
    engine()
    with suppress(EOFError, OSError, pickle.UnpicklingError), answers:  # The server has gone.
        while True:
            answers.write(_outcome(decoding_bytes, *pickle.load(sys.stdin.buffer)))
            answers.flush()


def _outcome(decoding_bytes: int, job: Callable[..., object], file: bytes, *rest: object) -> bytes:
    from vision.engine.pillow.limits import memory_allowed

    memory_allowed.set(decoding_bytes - len(file))  # The server holds a copy too.
    try:
        return pickle.dumps(job(file, *rest))
    except InputError as error:
        return pickle.dumps(InputError(error.message))
    except Exception:
        return pickle.dumps(RuntimeError(traceback.format_exc()))


if __name__ == "__main__":
    _answer_jobs(*map(int, sys.argv[1:]))
