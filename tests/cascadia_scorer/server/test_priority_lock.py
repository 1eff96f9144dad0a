import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from cascadia_scorer.server import priority_lock
from cascadia_scorer.server.priority_lock import PriorityLock
from cascadia_scorer.server.service import Service
from cascadia_scorer.server.settings import Settings


def run(main):
    """In a thread of its own, since Playwright may have a loop running in this one."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, asyncio.wait_for(main(), 20)).result()


def test_work_runs_alone_and_a_tap_overtakes_waiting_screens(monkeypatch):
    monkeypatch.setattr(priority_lock, "_LONGEST_HOLD_SECONDS", 60)
    lock, order = PriorityLock(), []

    async def work(name, patience):
        async with lock.held(patience):
            order.append(name)
            await asyncio.sleep(0)
            order.append(name)

    async def main():
        named = zip("abcxT", (60, 60, 60, 0, 0), strict=True)
        tasks = [asyncio.create_task(work(*it)) for it in named]
        await asyncio.sleep(0)
        tasks.pop(3).cancel()
        await asyncio.gather(*tasks)

    run(main)
    assert "".join(order) == "aaTTbbcc"


def test_a_tap_overtakes_its_own_groups_redraws_however_many_wait(tmp_path, monkeypatch):
    monkeypatch.setattr(priority_lock, "_LONGEST_HOLD_SECONDS", 60)
    service, order = Service(Settings(tmp_path)), []

    async def main():
        asked = [*[("redraw", 60)] * 5, ("tap", 0)]
        await asyncio.gather(
            *(service.work_for("g", partial(order.append, name), wait) for name, wait in asked)
        )

    run(main)
    assert order.index("tap") == 1


def test_slow_work_holds_up_nothing():
    lock = PriorityLock()

    async def main():
        async with lock.held(0), lock.held(0):
            return "both ran"

    assert run(main) == "both ran"
