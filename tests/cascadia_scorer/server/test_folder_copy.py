import threading

from cascadia_scorer.storage.data_folder import access_key
from cascadia_scorer.storage.database import FILE_NAME
from tests.cascadia_scorer.cli.running import run
from tests.cascadia_scorer.server.calling import photo, public, serving


def test_a_backup_made_during_play_restores(tmp_path):
    live, copy, stop = tmp_path / "live", tmp_path / "copy", threading.Event()
    with public(live) as site:
        phone, busy = site.new_group(), site.new_group()
        game = phone.start_game()
        saved = phone.call("GET", f"games/{game}/file").text

        def keep_playing():
            while not stop.is_set():
                assert busy.upload(photo(1)).status_code == 200

        writer = threading.Thread(target=keep_playing)
        writer.start()
        result = run("backup", copy, "--data-dir", live)
        stop.set()
        writer.join()
        later = phone.send({"type": "add_player", "game": game}, game=game).json()["page"]
    assert result.exit_code == 0
    with public(copy) as site:
        phone = site.phone(phone.key)
        assert phone.call("GET", f"games/{game}/file").text == saved
        seen = {name: later[name] for name in ("game", "revision", "run")}
        assert phone.call("GET", "watch", **seen).text == "-1"
        assert phone.screen(game=game).json()["run"] != later["run"]
        [(photo_id,)] = site.service.db.run("SELECT id FROM photos WHERE game_id = ?", game)
        assert phone.call("GET", f"photos/{photo_id}").content.startswith(b"\xff\xd8")
        assert site.service.db.run("PRAGMA foreign_key_check") == []


def test_a_laptops_links_survive_and_nothing_is_overwritten(tmp_path):
    live, copy = tmp_path / "live", tmp_path / "copy"
    with serving(live) as site:
        site.phone(access_key(live)).start_game()
    assert "1." in run("backup", copy, "--data-dir", live).stderr
    assert access_key(copy) == access_key(live)
    for target in (copy, live):
        refused = run("backup", target, "--data-dir", live)
        assert (refused.exit_code, "already holds games" in refused.stderr) == (1, True)


def test_a_missing_or_damaged_database_leaves_no_backup(tmp_path):
    copy = tmp_path / "copy"
    assert "no saved games" in run("backup", copy, "--data-dir", tmp_path).stderr
    (tmp_path / FILE_NAME).write_bytes(b"nonsense" * 99)
    assert run("backup", copy, "--data-dir", tmp_path).exit_code == 1
    assert list(copy.iterdir()) == []
