"""What other phones cost: a tap's CPU among 100 of them, and the bytes that an idle one gets."""

from __future__ import annotations

import argparse
import asyncio
import random
import tempfile
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.async_api import async_playwright, expect

from benchmarks.server_phones import ScriptedPhone, open_phones
from models.tiles import Animal
from tests.browser.harness import PHONE, Server, launch

_OTHER_PHONES = 100
_PHONES_IN_A_GAME = 4
_ROUNDS = 3


async def _tap_cpu_ms(phone: ScriptedPhone, server: psutil.Process, taps: int) -> float:
    rng, before = random.Random(), sum(server.cpu_times()[:2])
    for _ in range(taps):
        await phone.correct(rng.randrange(20), rng.choice(list(Animal)))
    return (sum(server.cpu_times()[:2]) - before) * 1000 / taps


async def _taps(address: str, key: str, server: psutil.Process, taps: int) -> None:
    """Alone and in company by turns, since a shared machine's speed drifts."""
    alone, in_company = [], []
    async with open_phones(address, 1) as [phone]:
        phone.use_key(key)
        await phone.send("landscape", type="try_sample")
        await _tap_cpu_ms(phone, server, 20)
        for _ in range(_ROUNDS):
            alone.append(await _tap_cpu_ms(phone, server, taps))
            async with open_phones(address, _OTHER_PHONES) as others:
                for number, other in enumerate(others):
                    other.use_key(key)
                    if number % _PHONES_IN_A_GAME:
                        await other.look(**others[number - 1].location)
                    else:
                        await other.send("typed", type="add_player")
                await asyncio.sleep(1)
                in_company.append(await _tap_cpu_ms(phone, server, taps))
            for other in others[::_PHONES_IN_A_GAME]:  # It ends the long polls that they left.
                await phone.send(type="delete_game", game=other.location["game"])
            await asyncio.sleep(1)
    ratio = median(busy / lone for lone, busy in zip(alone, in_company, strict=True))
    print(f"A tap's CPU: {median(alone):.1f} ms alone, {median(in_company):.1f} ms", end=" ")
    print(f"with {_OTHER_PHONES} phones in other games: {ratio:.2f} ×")


async def _idle_phone(port: int, key: str, seconds: float) -> None:
    """Chromium, through a relay that counts every byte."""
    received = 0

    async def pipe(source: asyncio.StreamReader, sink: asyncio.StreamWriter, is_down: bool) -> None:
        nonlocal received
        with suppress(ConnectionError):
            while data := await source.read(65_536):
                received += len(data) if is_down else 0
                sink.write(data)
        sink.close()

    async def relay(from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(from_phone, to_server, False), pipe(from_server, to_phone, True))

    listener = await asyncio.start_server(relay, "127.0.0.1")
    async with listener, async_playwright() as driver:
        browser = await launch(driver)
        page = await browser.new_page(**PHONE)
        await page.goto(f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}/join?key={key}")
        await page.get_by_role("button", name="Try a sample game").tap()
        await expect(page.locator("tile-board .tile").first).to_be_visible(timeout=30_000)
        await asyncio.sleep(5)
        loaded, received = received, 0
        await asyncio.sleep(seconds)
        print(f"An idle phone receives {received / seconds:.1f} bytes a second", end=" ")
        print(f"(its first visit and a sample game took {loaded / 1e3:.0f} kB)")
        await browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=200)
    parser.add_argument("--idle-seconds", type=float, default=135)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        key, process = server.link.partition("key=")[2], psutil.Process(server.process.pid)
        try:
            asyncio.run(_taps(f"{server.origin}/", key, process, options.taps))
            asyncio.run(_idle_phone(server.port, key, options.idle_seconds))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
