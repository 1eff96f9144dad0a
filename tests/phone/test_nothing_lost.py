"""A browser that is killed, a second tab, and storage that fails."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.harness import sample
from tests.cascadia_scorer.play.logged import game_file
from tests.phone.harness import in_the_worker

KILLS = 9

# Each tap starts a game with one new name, so one that counted twice or not at all would show.
EVENING = """async ([{ send }, { outbox }, { whenever }], prefix) => {
    const sent = new Set();
    let count = 0;
    whenever("outbox", () => {
        for (const name of sent) {
            if (outbox.items.some(({ command }) => command?.to?.name === name)) continue;
            sent.delete(name);
            console.log(`acknowledged ${name}`);
        }
    });
    setInterval(() => {
        if (sent.size > 2) return;
        const name = `${prefix}${++count}`;
        send({ type: "add_player", to: { name } });
        sent.add(name);
    }, 5);
}"""
# A kill is rightly held against whatever was at work, but nobody is there to say "Try again".
FORGIVING = (
    "for (const key in localStorage) if (key.endsWith('at-work')) localStorage.removeItem(key);"
)


def names(app):
    return sorted(name for (name,) in app.sql("SELECT name FROM seats WHERE name != ''"))


def add(app, name):
    app.send({"type": "add_player", "to": {"name": name}})


def test_a_browser_killed_at_random_moments_loses_and_doubles_nothing(open_app):
    chance, acknowledged, photos = random.Random(0), [], 0

    def hear(message):
        if message.text.startswith("acknowledged "):
            acknowledged.append(message.text.split()[1])

    for kill in range(KILLS):
        app = open_app(script=FORGIVING)
        processes = app.processes()
        app.page.on("console", hear)
        if kill % 7 == 1:
            app.choose_photo(sample(("north", "east", "south")[photos]))
            app.page.evaluate(
                f"""async () => {{
                    const {{ outbox }} = {app.module("web/outbox.js")};
                    const isKept = () => outbox.isStored && outbox.items.some((it) => it.content);
                    while (!isKept()) await new Promise((go) => setTimeout(go, 20));
                }}"""
            )
            photos += 1
        modules = ", ".join(app.module(f"web/{name}.js") for name in ("sender", "outbox", "dom"))
        app.page.evaluate(f"async () => ({EVENING})([{modules}], 'K{kill}n')")
        if kill % 5:  # The others come while it starts, and recovers from the last.
            app.page.wait_for_event("console", lambda it: it.text.startswith("acknowledged"))
        app.page.wait_for_timeout(chance.uniform(0, 400 if kill % 5 else 2500))
        app.kill([*processes, *app.processes()])

    app = open_app(script=FORGIVING).ready()
    app.settled()
    saved = names(app)
    assert len(acknowledged) > KILLS / 2
    assert set(acknowledged) <= set(saved)
    assert len(saved) == len(set(saved))
    assert app.sql("SELECT count(*) FROM pictures") == [[photos]]
    assert app.sql("PRAGMA integrity_check") == [["ok"]]
    assert app.sql("PRAGMA foreign_key_check") == []


def test_a_second_tab_waits_until_it_is_told_to_take_over(open_app):
    app = open_app().ready()
    # A kill leaves the system's buffers alone, so only this shows that an answer is flushed.
    app.worker.evaluate(
        """() => {
            self.calls = [];
            for (const name of ["write", "flush"]) {
                const real = FileSystemSyncAccessHandle.prototype[name];
                FileSystemSyncAccessHandle.prototype[name] = function (...values) {
                    calls.push(name);
                    return real.apply(this, values);
                };
            }
        }"""
    )
    add(app, "Ana")
    assert app.worker.evaluate("calls.slice(-2)") == ["write", "flush"]

    first, app.page = app.page, app.context.new_page()
    app.page.goto(app.link)
    app.sees("open in another tab")
    assert app.page.workers == []
    app.tap("Use it here")
    expect(first.get_by_text("open in another tab")).to_be_visible()
    app.sees("Ready to use offline")
    add(app, "Ben")
    assert first.workers == []
    assert names(app) == ["Ana", "Ben"]
    expect(app.page.locator("#phone-storage")).to_have_count(0)


def test_full_storage_is_said_and_catches_up_when_there_is_room(open_app):
    app = open_app().ready()
    add(app, "Ana")
    devtools, origin = app.context.new_cdp_session(app.page), app.page.evaluate("origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium sets room aside for an open file, which has to be used up first.
    app.python(
        """
        import sqlite3
        db = sqlite3.connect("/disk-1/games.sqlite3", isolation_level=None)
        db.execute("CREATE TABLE ballast AS SELECT zeroblob(3000000)")
        db.close()
        """
    )
    add(app, "Ben")
    app.sees("storage is full, so nothing is being saved")
    assert names(app) == ["Ana", "Ben"]

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(app.page.locator("#status > *")).to_have_count(0)  # With no tap.
    add(app, "Cleo")

    # As when Safari loses its storage process: every handle that it had given out is dead.
    app.worker.evaluate(
        """() => {
            const { getDirectoryHandle, getFileHandle } = FileSystemDirectoryHandle.prototype;
            const living = new WeakSet();
            FileSystemDirectoryHandle.prototype.getDirectoryHandle = async function (...values) {
                const folder = await getDirectoryHandle.apply(this, values);
                living.add(folder);
                return folder;
            };
            FileSystemDirectoryHandle.prototype.getFileHandle = async function (...values) {
                if (!living.has(this)) throw new DOMException("", "UnknownError");
                return getFileHandle.apply(this, values);
            };
            const { getSize } = FileSystemSyncAccessHandle.prototype;
            FileSystemSyncAccessHandle.prototype.getSize = function () {
                FileSystemSyncAccessHandle.prototype.getSize = getSize;
                this.close();
                return this.getSize();
            };
        }"""
    )
    add(app, "Dov")
    expect(app.page.locator("#phone-storage")).to_have_count(0)
    app = open_app().ready()
    app.settled()
    assert names(app) == ["Ana", "Ben", "Cleo", "Dov"]
    assert app.sql("PRAGMA integrity_check") == [["ok"]]


def test_a_backup_that_does_not_fit_is_refused_and_the_games_are_still_saved(open_app):
    app = open_app().ready()
    app.page.set_input_files("#gallery", sample("north"))
    app.sees("23 tiles")
    backup = app.call("backup")[1]
    app = open_app(is_another_phone=True).ready()
    app.worker.evaluate(
        """() => {
            const { write } = FileSystemSyncAccessHandle.prototype;
            self.room = 200_000;
            FileSystemSyncAccessHandle.prototype.write = function (bytes, where) {
                if ((room -= bytes.length) < 0) throw new DOMException("", "QuotaExceededError");
                return write.call(this, bytes, where);
            };
        }"""
    )
    app.open_file("backup.zip", backup)
    app.sees("There is no room on this phone")
    assert "added" not in app.page.inner_text("body")
    app.worker.evaluate("room = Infinity")
    add(app, "Ana")
    expect(app.page.locator("#phone-storage")).to_have_count(0)
    assert (names(app), app.sql("PRAGMA integrity_check")) == (["Ana"], [["ok"]])


def failing_storage(promise):
    code = f"navigator.storage.getDirectory = () => {promise};"
    return {"script": in_the_worker(code), "bypass_csp": True}


def test_a_game_outlasts_refused_storage_and_is_saved_at_the_next_start(open_app):
    app = open_app(**failing_storage("Promise.reject(new DOMException('', 'SecurityError'))"))
    app.sees("This browser does not let the app save games")
    app.tap("OK")
    app.choose_photo(sample("north"))
    app.sees("23 tiles")
    app.name_it("Ana")
    game, result = app.game, app.go_to_the_result()
    assert b"Ana" in app.call(f"games/{game}/picture")[1]
    expect(app.control("Not saving")).to_be_visible()

    app = open_app().ready()
    app.settled()
    app.open(f"?game={game}")
    expect(app.page.locator(".ranking")).to_have_text(result)


def test_storage_that_hangs_is_given_up_on(open_app):
    app = open_app(**failing_storage("new Promise(() => {})"))
    app.sees("storage does not answer")
    add(app, "Ana")
    assert names(app) == ["Ana"]


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        ("PRAGMA user_version = 1000", "need a newer version"),
        ("UPDATE sqlite_master SET sql = 'junk' WHERE name = 'games'", "are damaged"),
    ],
    ids=["newer", "damaged"],
)
def test_games_that_cannot_be_opened_are_left_alone(open_app, harm, said):
    app = open_app().ready()
    add(app, "Ana")
    fingerprint = (
        "import hashlib\nhashlib.sha256(open('/disk-1/games.sqlite3', 'rb').read()).hexdigest()"
    )
    app.python(
        """
        import sqlite3
        db = sqlite3.connect("/disk-1/games.sqlite3")
        db.executescript(f"PRAGMA writable_schema = ON; {harm}; PRAGMA wal_checkpoint(TRUNCATE)")
        db.close()
        """,
        harm=harm,
    )
    before = app.python(fingerprint)
    app.page.reload()
    app.sees(said)
    add(app, "Ben")
    app.sees("Ben")
    app.open("?view=backup")
    app.tap("OK")
    app.tap("Save a backup")
    app.sees("No file was made")
    app.open_file("game.json", game_file({"Cy": 50}))
    app.sees("The file was not opened")
    assert app.python(fingerprint) == before
    if "damaged" in said:
        app.tap("Not saving")
        with app.page.expect_navigation():
            app.tap("Set them aside and start afresh")
        app.ready().settled()
        assert names(app) == ["Ben"]
