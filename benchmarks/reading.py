"""Time and memory from a file's bytes to its result, at the usual size and at ten times that."""

from __future__ import annotations

import io
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PIL import Image

from benchmarks.measure import peak_mb, phone_jpeg, report_in_turns, sample_game
from models.game_file import dump_game, load_game
from models.landscape import Landscape
from scoring.checks import check_game
from scoring.sheet import score_game
from vision.decoding import decode_photo
from vision.reader import read_photo


def read(data: bytes) -> None:
    if len(read_photo(decode_photo(data)).landscapes[0].tiles) != 23:
        raise RuntimeError("The benchmark's photo was misread.")


def score(data: bytes) -> None:
    game = load_game(data)
    score_game(game)
    check_game(game)


def _game_file(copies: int) -> bytes:
    def repeated(landscape: Landscape) -> Landscape:
        return Landscape(
            item for n in range(copies) for item in landscape.shifted(9 * n, 0).items()
        )

    game = sample_game()
    players = tuple(replace(each, landscape=repeated(each.landscape)) for each in game.players)
    return dump_game(replace(game, players=players)).encode()


def _resaved(width: int, file_format: str, **options: object) -> bytes:
    file = io.BytesIO()
    image = Image.open(io.BytesIO(phone_jpeg(2016))).resize((width, width * 3 // 4))
    image.save(file, file_format, **options)
    return file.getvalue()


def main() -> None:
    heic = partial(_resaved, file_format="HEIF", enc_params={"preset": "ultrafast"})
    cases: list[tuple[str, Callable[[bytes], None], Callable[[], bytes], int]] = [
        ("12 MP JPEG", read, phone_jpeg, 31),
        ("122 MP JPEG", read, partial(phone_jpeg, 12750), 3),
        ("Game file, 23 tiles a player", score, partial(_game_file, 1), 15),
        ("Game file, 230 tiles a player", score, partial(_game_file, 10), 9),
        ("200 MP JPEG", read, partial(_resaved, 16320, "JPEG"), 1),
        ("200 MP progressive JPEG", read, partial(_resaved, 16320, "JPEG", progressive=True), 1),
        ("12 MP HEIC", read, partial(heic, 4032), 1),
        ("65 MP HEIC", read, partial(heic, 9344), 1),
        ("65 MP AVIF", read, partial(_resaved, 9344, "AVIF", speed=10), 1),
        ("50 MP WebP", read, partial(_resaved, 8160, "WEBP", method=0), 1),
        ("130 MP PNG", read, partial(_resaved, 13160, "PNG", compress_level=1), 1),
    ]
    for name, work, make, repeats in cases:
        data = make()
        report_in_turns(f"{name} (peak {peak_mb(work, data):.0f} MB)", partial(work, data), repeats)


if __name__ == "__main__":
    main()
