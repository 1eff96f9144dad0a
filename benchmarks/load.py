"""Many groups of four phones on one public server, each scoring a game within the same minutes.

It runs twice: with the taps spread evenly, and with most of them bunched at the end.
With fewer --seconds than the reader needs, the queue fills, and the rate is the most it carries.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import random
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles

from benchmarks.server_phones import ScriptedPhone, open_phones, sent_photo, watching_server
from cascadia_scorer.server.process import allow_many_connections
from models.game_file import load_game
from models.hexes import Hex
from models.tiles import Animal
from sample_photos import SAMPLE_NAMES
from tests.cascadia_scorer.server.servers import PublicServer

_PHONES = len(SAMPLE_NAMES)
_LONE_TAPS = 100
_SPREADS = ("even", "bunched")
_PHOTO_SHARE = 0.9
"""Of the run, in which photos come. Corrections follow each: within the rest, or until the end."""


@dataclass
class Tally:
    taps_ms: list[float] = field(default_factory=list)
    photos_s: list[float] = field(default_factory=list)
    lost: int = 0
    crossed: int = 0


@dataclass
class GameNight:
    phones: list[ScriptedPhone]
    tally: Tally
    rng: random.Random
    seconds: float
    is_bunched: bool = False
    photos_each: int = 1
    corrections_each: int = 5
    game: str = ""
    first_photo: asyncio.Lock = field(default_factory=asyncio.Lock)
    expected: dict[str, dict[Hex, Animal]] = field(default_factory=dict)

    async def run(self) -> None:
        self.began = time.monotonic()
        made = await self.phones[0].create_group()
        for phone in self.phones:
            phone.use_key(made.key)
            await phone.look()
        names = [f"{made.group} {name}" for name in SAMPLE_NAMES]
        await asyncio.gather(*map(self._play, self.phones, SAMPLE_NAMES, names))
        file = await self.phones[0].client.get(f"api/games/{self.game}/file")
        players = {player.name: player.landscape for player in load_game(file.content).players}
        self.tally.crossed += len(players.keys() - names)
        self.tally.crossed += sum(phone.groups_seen != {made.group} for phone in self.phones)
        for name, animals in self.expected.items():
            tiles = players[name].items() if name in players else ()
            self.tally.lost += len(animals.items() - {(at, tile.animal) for at, tile in tiles})

    async def _play(self, phone: ScriptedPhone, sample: str, name: str) -> None:
        moments = [
            self.rng.uniform(0, self.seconds * _PHOTO_SHARE) for _ in range(self.photos_each)
        ]
        for take, moment in enumerate(sorted(moments)):
            await self._until(moment)
            await self._photograph(phone, sent_photo(sample) + bytes(take))
        board = phone.board
        await phone.send(type="hand_over", game=self.game, holding=board.holding, to={"name": name})
        animals = self.expected[name] = {}
        first = max(moments)
        last = self.seconds if self.is_bunched else first + self.seconds * (1 - _PHOTO_SHARE)
        taps = [self.rng.uniform(first, last) for _ in range(self.corrections_each)]
        for tile, moment in enumerate(sorted(taps)):
            await self._until(moment)
            placed = phone.board.tiles[tile]
            animal = self.rng.choice([it for it in Animal if it != placed.tile.piece])
            self.tally.taps_ms.append(await phone.correct(tile, animal))
            animals[Hex(*placed.place)] = animal

    async def _photograph(self, phone: ScriptedPhone, photo: bytes) -> None:
        started = time.monotonic()
        async with self.first_photo:  # It starts the game, which the others then join.
            if is_first := not self.game:
                await phone.upload(photo)
                self.game = phone.location["game"]
        if not is_first:
            seat = phone.location.get("seat")
            player = {"to_seat": seat} if seat else {}
            await phone.upload(photo, to_game=self.game, **player)
        self.tally.photos_s.append(time.monotonic() - started)

    async def _until(self, moment: float) -> None:
        await asyncio.sleep(self.began + moment - time.monotonic())


async def _lone_taps(address: str) -> list[float]:
    """In a game of four, on an otherwise idle server."""
    async with open_phones(address, _PHONES) as phones:
        await GameNight(phones, Tally(), random.Random(0), seconds=0).run()
    async with open_phones(address, 1) as [phone]:
        phone.client.headers["Authorization"] = phones[0].client.headers["Authorization"]
        await phone.look(**phones[0].location)
        rng, times = random.Random(0), []
        for _ in range(_LONE_TAPS):
            await asyncio.sleep(0.1)
            times.append(await phone.correct(rng.randrange(20), rng.choice(list(Animal))))
    return times


async def _measure(address: str, pid: int, options: argparse.Namespace, is_bunched: bool) -> None:
    lone, tally = quantiles(await _lone_taps(address), n=100), Tally()
    each = (_PHONES, 20) if options.per_phone else (1, 20 // _PHONES)
    async with (
        watching_server(pid) as memory,
        open_phones(address, options.groups * _PHONES) as phones,
    ):
        tables = [phones[it : it + _PHONES] for it in range(0, len(phones), _PHONES)]
        gc.freeze()  # This process's own collections would count as slow taps.
        started = time.monotonic()
        await asyncio.gather(
            *(
                GameNight(
                    table, tally, random.Random(seed), options.seconds, is_bunched, *each
                ).run()
                for seed, table in enumerate(tables)
            )
        )
        elapsed = time.monotonic() - started
    taps, photos = quantiles(tally.taps_ms, n=100), quantiles(tally.photos_s, n=100)
    print(f"{len(phones)} phones, {len(tally.photos_s)} photos, {len(tally.taps_ms)} corrections")
    print(
        f"Took {elapsed:.0f} s: {len(tally.photos_s) / _PHONES / elapsed * 3600:.0f} games an hour"
    )
    print(f"Lost {tally.lost}, crossed {tally.crossed}")
    print(f"Had to try again {sum(phone.retries for phone in phones)} times")
    print(f"Peak memory, reader included: {max(memory):.0f} MB")
    print(f"A photo: median {photos[49]:.1f} s, 95th percentile {photos[94]:.1f} s")
    print(f"A lone tap: median {lone[49]:.1f} ms, 95th percentile {lone[94]:.1f} ms")
    print(f"A tap under load: median {taps[49]:.1f} ms, 95th percentile {taps[94]:.1f} ms")
    print(f"That 95th percentile is {taps[94] / lone[49]:.2f} × the median lone tap")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--groups", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument(
        "--per-phone",
        action="store_true",
        help="four photos and 20 corrections from each phone, not from each group",
    )
    parser.add_argument("--taps", nargs="+", choices=_SPREADS, default=_SPREADS)
    options = parser.parse_args()
    allow_many_connections()
    for spread in options.taps:
        print(f"Taps {spread}:")
        with (
            tempfile.TemporaryDirectory() as folder,
            PublicServer(Path(folder), "--trusted-proxy", "127.0.0.1") as server,
        ):
            asyncio.run(_measure(server.address, server.process.pid, options, spread == "bunched"))


if __name__ == "__main__":
    main()
