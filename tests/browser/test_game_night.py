import os
import re
import subprocess
import sys
import time
from contextlib import closing, suppress

from playwright.sync_api import Error, expect

from storage.database import Database
from tests.browser.harness import ROOT, Phone, free_port, sample
from tests.builders import sample_game


def test_two_phones_score_one_game(new_phone):
    ana, ben = new_phone(), new_phone()
    expect(ben.button("Take a photo")).to_be_visible()
    ana.choose_photo(sample("north"))
    ana.rename("Ana")
    expect(ben.text("A game is being scored: Ana.")).to_be_visible()
    ben.choose_photo(sample("east"))
    ben.rename("Ben")
    expect(ana.names).to_have_text(["Ana", "Ben"])
    before = [int(total) for total in ana.totals.all_inner_texts()]
    for _ in range(3):
        ana.tap("One Nature token more")
        ben.tap("One Nature token more")
    for phone in (ana, ben):
        expect(phone.totals).to_have_text([str(total + 3) for total in before])

    ana.open_tab("Scores")
    ben.tap("Add a player")
    expect(ana.text("Bonuses are provisional: still waiting for Player 3.")).to_be_visible()
    ben.tap("Remove this player")
    expect(ana.text("provisional")).to_have_count(0)
    ben.tap("Bring back")
    expect(ana.totals).to_have_count(3)


def test_a_second_phone_picks_its_own_seat_and_follows_cards_and_rematches(new_phone):
    north = new_phone()
    north.import_game(sample_game())
    north.open_tab("More")
    east = new_phone(north.page.locator(".invite code").inner_text())
    expect(east.text("Tap your name above")).to_be_visible()
    east.show_player(1)
    for phone in (north, east):
        phone.open_tab("Cards")
    for card in ("B · Formations", "C · Herds", "D · Rings"):
        north.tap(north.text(card))
        # A call that is under way must not hand the old card back as a choice.
        east.page.evaluate(
            "for (let n = 0; n < 30; n++) setTimeout(() => cascadiaCourierInstance.post(), n * 15)"
        )
        east.page.wait_for_timeout(1500)
        for phone in (north, east):
            expect(phone.page.get_by_role("radio", name=card)).to_be_checked()
    north.open_tab("More")
    north.tap("Rematch with the same players")
    east.tap("A newer game has started. Join it")
    expect(east.button("Photograph East’s landscape")).to_be_visible()


def test_ten_quick_taps_are_ten_edits_and_a_reload_keeps_them(phone):
    phone.choose_photo(sample("east"))
    phone.button("One Nature token more").evaluate(
        "it => { for (let n = 0; n < 10; n++) it.click() }"
    )
    expect(phone.nature).to_have_text("10")
    phone.page.reload()
    expect(phone.nature).to_have_text("10")
    expect(phone.page.locator(".frame image")).to_have_attribute("href", re.compile("^blob:"))
    phone.open_tab("Scores")
    expect(phone.text("Solo rating")).to_be_visible()
    phone.page.go_back()
    phone.tap("Undo")
    expect(phone.nature).to_have_text("9")


def test_a_server_killed_mid_correction_loses_nothing(server, phone):
    phone.import_game(sample_game())
    phone.tap(phone.place("0,0"))
    phone.tap("salmon")
    expect(phone.place("0,0")).to_have_attribute("aria-label", re.compile("^salmon"))
    server.kill()
    expect(phone.text("Waiting for the laptop")).to_be_visible()
    phone.page.wait_for_timeout(3000)  # Streamlit has raised its own dialog by now.
    phone.tap("Left: wetland")
    expect(phone.text("Your change is kept on this phone")).to_be_visible()
    server.start()
    expect(phone.place("0,0")).to_have_attribute("aria-label", re.compile("^salmon on .*wetland"))
    expect(phone.text("Waiting for the laptop")).to_have_count(0)


def test_a_photo_chosen_while_disconnected_arrives_even_after_a_reload(server, phone):
    with phone.page.expect_file_chooser() as camera:
        phone.tap("Take a photo")
    server.kill()
    camera.value.set_files(sample("north"))
    expect(phone.text("Your change is kept on this phone")).to_be_visible()
    phone.page.goto("about:blank")
    server.start()
    phone.page.goto(server.link)
    expect(phone.tiles).to_have_count(23)

    phone.tap("Add a player")
    expect(phone.button("Take a photo")).to_be_visible()
    with phone.page.expect_file_chooser() as camera:
        phone.tap("Take a photo")
    server.kill()
    camera.value.set_files(sample("east"))
    server.start()
    expect(phone.totals).to_have_text([re.compile(r"\d\d")] * 2)


def test_a_visitor_without_the_key_sees_nothing(server, new_phone):
    owner = new_phone()
    owner.choose_photo(sample("north"))
    owner.rename("Secret")
    old_link = owner.page.url
    server.kill()
    # This phone's key is about to be replaced, so its photo must never be read.
    owner.page.locator("#gallery").set_input_files(sample("east"))
    server.start("--new-key")
    for link in (old_link, re.sub("key=[^&]*&", "", old_link), f"{server.origin}/?key=李"):
        visitor = new_phone(link)
        expect(visitor.text("no valid access key")).to_be_visible()
        assert "Secret" not in visitor.page.content()
        expect(visitor.page.locator("input[type=file], svg.board")).to_have_count(0)
    expect(owner.text("no valid access key")).to_be_visible()
    expect(new_phone(server.link).text("being scored: Secret.")).to_be_visible()
    with closing(Database(server.folder)) as db:
        assert len(db.run("SELECT id FROM photos")) == 1


def test_a_rematch_keeps_the_players_and_deleting_asks_first(phone):
    phone.import_game(sample_game())
    phone.open_tab("More")
    phone.tap("Rematch with the same players")
    expect(phone.totals).to_have_text(["–"] * 4)
    expect(phone.names).to_have_text(["North", "East", "South", "West"])
    phone.open_tab("More")
    phone.tap(phone.text("Delete this game"))
    phone.page.wait_for_function("() => !document.getAnimations().length")
    phone.tap("Yes, delete it")
    expect(phone.page.get_by_role("heading", name="Cascadia Scorer")).to_be_visible()
    phone.tap("Past games")
    expect(phone.button("Open")).to_have_count(1)


def test_streamlit_run_works_in_a_checkout(browser, tmp_path):
    port = free_port()
    flags = [f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true"]
    command = [sys.executable, "-m", "streamlit", "run", "app.py", *flags]
    environment = os.environ | {"CASCADIA_DATA_DIR": str(tmp_path)}
    with subprocess.Popen(command, cwd=ROOT, env=environment) as process:
        try:
            phone = Phone(browser, None)
            for _ in range(120):
                with suppress(Error):
                    phone.page.goto(f"http://127.0.0.1:{port}")
                    break
                time.sleep(0.5)
            phone.choose_photo(sample("north"))
            expect(phone.tiles).to_have_count(23)
            phone.context.close()
        finally:
            process.kill()
