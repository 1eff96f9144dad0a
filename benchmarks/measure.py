"""What the benchmarks share: timing, peak memory, and a photo to work on."""

from __future__ import annotations

import io
import multiprocessing
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from statistics import median

import numpy as np
import psutil
from PIL import Image

from models.game import Game
from models.game_file import load_game
from sample_photos import sample_photo


def _once_ms(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def median_ms(work: Callable[[], object], repeats: int = 9) -> float:
    """After one run to warm up."""
    work()
    return median(_once_ms(work) for _ in range(repeats))


def memory_mb(pid: int | None = None) -> float:
    return psutil.Process(pid).memory_info().rss / 1e6


@contextmanager
def watching_memory(pid: int) -> Iterator[list[float]]:
    """Collects a process's resident megabytes every few milliseconds."""
    seen, stop = [memory_mb(pid)], threading.Event()

    def watch() -> None:
        while not stop.wait(0.003):
            seen.append(memory_mb(pid))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield seen
    finally:
        stop.set()
        watcher.join()


def peak_mb(work: Callable[[bytes], object], data: bytes) -> float:
    """Of a new process that does nothing else."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pid = pool.submit(_own_pid).result()
        with watching_memory(pid) as seen:
            pool.submit(work, data).result()
    return max(seen)


def _own_pid() -> int:
    return psutil.Process().pid


def sample_game() -> Game:
    return load_game((files("sample_photos") / "render-game.json").read_bytes())


@cache
def phone_jpeg(width: int = 4032, name: str = "North") -> bytes:
    """A sample enlarged to 4:3, with grain enough for a phone photo's file size."""
    size = (width, width * 3 // 4)
    image = Image.open(io.BytesIO(sample_photo(name))).crop((0, 200, 1100, 1025)).resize(size)
    grain = np.random.default_rng(0).integers(0, 12, (size[1], size[0], 1), np.uint8)
    file = io.BytesIO()
    Image.fromarray(np.maximum(np.asarray(image), 12) - grain).save(file, "JPEG", quality=92)
    return file.getvalue()


def _yardstick() -> None:
    """Pillow's full decode of a 12 MP JPEG: times are given as ratios to it."""
    Image.open(io.BytesIO(phone_jpeg())).load()


def report(what: str, milliseconds: float) -> None:
    """A shared machine's speed drifts, so the yardstick is timed afresh for each line."""
    _print_line(what, milliseconds, milliseconds / median_ms(_yardstick, 5))


def report_in_turns(what: str, work: Callable[[], object], repeats: int) -> None:
    """For long work: it takes turns with the yardstick, and each pair gives a ratio."""
    pairs = [(_once_ms(work), _once_ms(_yardstick)) for _ in range(repeats + 1)][1:]
    _print_line(what, median(ms for ms, _ in pairs), median(ms / unit for ms, unit in pairs))


def _print_line(what: str, milliseconds: float, ratio: float) -> None:
    print(f"{what:58} {milliseconds:8.1f} ms {ratio:8.3f} × yardstick", flush=True)
