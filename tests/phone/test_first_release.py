"""What a phone holds from the first release, which is in `first_release` and must not change.

The database has Ana's finished game. Storage then failed, so the next game is only in the outbox:
photos of Ben and Cleo, their names, a correction of Ben's, and a third photo that still waits.
Its ids are moved to an earlier day, so that they lie in the past by any clock.
"""

import gzip
import json
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect

from models.game_file import load_game
from tests.browser.harness import sample
from tests.cascadia_scorer.play.logged import game_file

HELD = Path(__file__).with_name("first_release")
UNSAVED_GAME = "5d5afacec0d49777"

PUT_BACK = """async ([files, items]) => {
    const name = `cascadia-scorer${encodeURIComponent(new URL(".", location).pathname)}`;
    const bytes = (text) => Uint8Array.from(atob(text), (it) => it.charCodeAt(0)).buffer;
    const site = await (await navigator.storage.getDirectory()).getDirectoryHandle(name);
    const folder = await site.getDirectoryHandle("1");
    for (const [name, content] of Object.entries(files)) {
        const file = await (await folder.getFileHandle(name)).createWritable();
        await file.write(bytes(content));
        await file.close();
    }
    const opening = indexedDB.open(name, 1);
    await new Promise((done) => (opening.onsuccess = done));
    const writing = opening.result.transaction("parcels", "readwrite");
    for (const item of items) {
        item.content &&= bytes(item.content);
        writing.objectStore("parcels").put(item);
    }
    await new Promise((done) => (writing.oncomplete = done));
}"""


def outbox_items():
    """The file names a sample in place of each photo. A shrunk one came after a `head`."""
    items = json.loads((HELD / "outbox.json").read_text("utf-8"))
    for item in filter(lambda it: "content" in it, items):
        photo = Path(sample(item["content"].removeprefix("render-")[:-4])).read_bytes()
        item["content"] = b64encode(photo[: int(item["details"]["head"])] + photo).decode()
    content = b64encode(game_file({"Dov": 50})).decode()
    waiting_file = {"route": "game-files", "content": content, "details": {"head": "0"}}
    return [*items, {"id": "1698688022313-1", "key": "", "from": "", **waiting_file}]


def assert_all_is_there(app):
    app.ready().settled()
    game = load_game(app.call(f"games/{UNSAVED_GAME}/file")[1])
    animals = [sum(bool(it.animal) for it in one.landscape.values()) for one in game.players]
    assert [player.name for player in game.players[:2]] == ["Ben", "Cleo"]
    assert animals == [20, 20, 20]
    app.sees("Check its tiles, and make your corrections again")
    assert app.sql("SELECT count(*) FROM pictures") == [[4]]
    assert app.sql("SELECT count(*) FROM games WHERE is_finished AND NOT rules_version") == [[0]]
    app.open("?view=history")
    expect(app.page.locator("main a", has_text="Ana")).to_contain_text("69")


def test_its_games_unsaved_taps_and_waiting_files_all_outlast_the_update(open_app):
    app = open_app("licences.txt")
    files = {
        it.stem: b64encode(gzip.decompress(it.read_bytes())).decode() for it in HELD.glob("*.gz")
    }
    app.page.evaluate(PUT_BACK, [files, outbox_items()])
    app.page.goto(app.link)
    app.ready().until("document.querySelector('[data-sending]')")
    assert_all_is_there(app)
    assert app.sql("SELECT count(*) FROM seats WHERE name = 'Dov'") == [[1]]
