"""Works out, with this computer's engine, the answers that a phone is checked against."""

from __future__ import annotations

import math

from phone.host.known_answers import KnownAnswers, pattern, sample, tiles_in
from vision.decoding import decode_photo
from vision.engine import engine, use_engine
from vision.engine.native import NativeEngine
from vision.geometry import Array
from vision.reader import read_photo


class _Watched(NativeEngine):
    """Notes the shape of one picture for each network that runs."""

    def __init__(self) -> None:
        self.shapes: dict[str, list[int]] = {}

    def run_network(self, name: str, batch: Array) -> Array:
        self.shapes[name] = [1, *batch.shape[1:]]
        return super().run_network(name, batch)


def known_answers() -> KnownAnswers:
    usual, watched = engine(), _Watched()
    use_engine(watched)
    try:
        reading = read_photo(decode_photo(sample()))
    finally:
        use_engine(usual)
    # A phone runs it at every start, so it is the network with the least to look at.
    network, shape = min(watched.shapes.items(), key=lambda it: math.prod(it[1]))
    output = usual.run_network(network, pattern(shape)).ravel().astype(float).round(3).tolist()
    return KnownAnswers(network=network, shape=shape, output=output, tiles=tiles_in(reading))
