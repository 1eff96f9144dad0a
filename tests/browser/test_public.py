"""A public server as players meet it: behind Caddy, with HTTPS, under a sub-path."""

import os
import re
import shutil
import zipfile
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from cascadia_scorer.storage.database import FILE_NAME
from cascadia_scorer.storage.folder_copy import copy_folder
from sample_photos import sample_photo
from tests.browser.harness import Phone, free_port, sample
from tests.cascadia_scorer.server.servers import Caddy, PublicServer


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Caddy on PATH")
    folder, port = tmp_path_factory.mktemp("public"), free_port()
    url = f"https://127.0.0.1:{port}/games/cascadia/"
    with (
        PublicServer(folder, "--trusted-proxy", "127.0.0.1", url=url) as server,
        Caddy(folder, port, server.port) as server.proxy,
    ):
        yield server
    assert "Traceback" not in server.logged


@pytest.fixture
def visit(browser, site):
    """Every test also checks that no key is logged or sent as a referrer."""
    phones, referrers = [], set()

    def open_phone(link=site.url):
        phone = Phone(browser, None, ignore_https_errors=True)
        phone.page.on("request", lambda request: referrers.add(request.headers.get("referer", "")))
        phone.page.goto(link)
        phones.append(phone)
        return phone

    yield open_phone
    logs = site.logged + site.proxy.logged
    for phone in phones:
        phone.context.close()
        assert phone.errors == []
        assert not any(key in logs for key in map(key_in, phone.urls) if key)
    assert not any(map(key_in, referrers))


def key_in(url):
    return parse_qs(urlsplit(url).query).get("key", [""])[0]


def open_settings(phone):
    phone.tap("Settings")
    expect(phone.heading).to_have_text("Settings")


def name_group(phone, name):
    """From the first screen, and back to it."""
    open_settings(phone)
    field = phone.page.get_by_label("The group’s name")
    field.fill(name)
    field.press("Enter")
    expect(phone.page.get_by_role("heading", name=name)).to_be_visible()
    phone.tap("Back")
    expect(phone.control(name)).to_be_visible()
    return phone.page.url


def confirm(phone, label):
    phone.tap(label)
    phone.page.wait_for_timeout(450)  # A second tap so soon would be taken for a double one.
    phone.tap(phone.control(label, phone.page.locator("dialog[open]")))


def test_the_first_photo_makes_a_private_group(site, visit):
    phone = visit(site.url.rstrip("/"))
    expect(phone.control("Scan")).to_be_visible()
    assert not key_in(phone.page.url)
    assert phone.page.locator("link[rel=manifest]").count() == 0  # WebKit would keep a keyless one.
    phone.choose_photo(sample("north"), sample("east"))
    expect(phone.total).to_be_visible()
    link = phone.page.url
    assert sum(url.endswith("api/groups") for url in phone.urls) == 1
    manifest = phone.page.evaluate(
        "fetch(document.querySelector('link[rel=manifest]').href).then((it) => it.json())"
    )
    assert key_in(manifest["start_url"]) == key_in(link) != ""

    expect(visit(link).total).to_be_visible()
    expect(visit(re.sub("key=[^&]*&", "", link)).heading).to_have_text("This link does not work")

    phone.page.goto(site.url)
    expect(phone.text("Open games")).to_be_visible()
    open_settings(phone)
    phone.tap(re.compile("^Backup"))
    backup = phone.download(phone.page.locator("[data-download]"))
    names = zipfile.ZipFile(backup.path()).namelist()
    assert sum(name.endswith(".jpg") for name in names) == 2


def test_groups_are_a_tap_apart_and_a_waiting_photo_keeps_to_its_own(visit):
    phone = visit()
    name_group(phone, "Family")
    phone.context.route("**/api/photos?*", lambda route: route.abort())
    phone.choose_photo(sample("north"))
    expect(phone.status).to_contain_text("kept on this phone")
    open_settings(phone)
    phone.tap("Start another group")
    club = name_group(phone, "Club")
    with phone.page.expect_response("**/api/photos?*"):
        phone.context.unroute("**/api/photos?*")
    expect(visit(club).text("Skip the counting")).to_be_visible()
    phone.tap("Family")
    expect(phone.text("Open games")).to_be_visible()

    open_settings(phone)
    confirm(phone, "Delete the group")
    expect(phone.page).to_have_url(club)
    expect(phone.control("Club")).to_be_visible()
    expect(phone.status).to_contain_text("“Family” is deleted.")
    expect(phone.control("Family")).to_have_count(0)


def test_back_does_not_bring_back_a_forgotten_group_but_its_link_does(visit):
    phone = visit()
    link = name_group(phone, "Family")
    open_settings(phone)
    confirm(phone, "Forget it on this phone")
    expect(phone.status).to_contain_text("This phone has forgotten the group.")
    for _ in range(2):
        phone.page.go_back()
        expect(phone.heading).to_be_visible()
        expect(phone.text("Family")).to_have_count(0)
        assert not key_in(phone.page.url)
    phone.page.goto(link)
    expect(phone.control("Family")).to_be_visible()


def test_a_page_that_is_drawn_again_as_it_leaves_its_group_changes_nothing(site, visit):
    def leave_slowly(leave):
        """The browser stays on the page when it gets no content, as it does until it gets some."""
        page.route(site.url, lambda route: route.fulfill(status=204), times=1)
        with page.expect_response(site.url):
            leave()
        page.evaluate("import('./web/page.js').then((page) => page.refresh())")
        page.goto(site.url)
        expect(phone.control("Scan")).to_be_visible()
        assert not key_in(page.url)

    phone = visit()
    page = phone.page
    name_group(phone, "Family")
    open_settings(phone)
    leave_slowly(lambda: phone.tap("Start another group"))
    phone.tap("Family")
    expect(page).to_have_url(re.compile("key="))
    open_settings(phone)
    leave_slowly(lambda: confirm(phone, "Forget it on this phone"))
    expect(phone.status).to_contain_text("This phone has forgotten the group.")
    expect(phone.control("Family")).to_have_count(0)


def test_an_open_phone_follows_its_group_through_restores(site, visit, tmp_path):
    def restart(*, with_backup):
        site.kill()
        for file in [*site.folder.glob(f"{FILE_NAME}*"), *site.folder.glob("replaced-keys")]:
            file.unlink()
        if with_backup:
            shutil.copy(tmp_path / FILE_NAME, site.folder)
        site.start()

    def rename(name):
        phone.page.get_by_label("The group’s name").fill(name)
        phone.page.keyboard.press("Enter")
        expect(phone.page.get_by_role("heading", name=name)).to_be_visible()

    phone = visit()
    first_key = key_in(name_group(phone, "Saved"))
    saved = phone.page.get_by_role("heading", name="Saved")
    copy_folder(site.folder, tmp_path)
    open_settings(phone)
    with phone.page.expect_event("load"):
        confirm(phone, "Replace the link")
    rename("Later")
    second_key = key_in(phone.page.url)

    restart(with_backup=False)
    expect(phone.heading).to_have_text("This link does not work")
    restart(with_backup=True)
    expect(saved).to_be_visible()
    assert key_in(phone.page.url) == second_key != first_key
    expect(visit(f"{site.url}?key={first_key}").heading).to_have_text("This link does not work")
    rename("Discarded")
    restart(with_backup=True)
    expect(saved).to_be_visible()
    phone.page.goto(site.url)
    expect(phone.control("Saved")).to_be_visible()


def test_a_new_key_shuts_the_others_out_until_they_get_it(visit):
    phone = visit()
    old_link = name_group(phone, "Family")
    other = visit(old_link)
    other.context.route("**/api/photos?*", lambda route: route.abort())
    other.choose_photo(sample("north"))
    expect(other.status).to_contain_text("kept on this phone")

    open_settings(phone)
    with phone.page.expect_event("load"):
        confirm(phone, "Replace the link")
    expect(phone.heading).to_have_text("Settings")
    new_link = phone.page.locator("[data-share-link]").get_attribute("data-share-link")
    assert key_in(new_link) == key_in(phone.page.url) != key_in(old_link)
    other.context.unroute("**/api/photos?*")
    expect(other.heading).to_have_text("This link does not work")

    phone.page.goto(old_link)  # As its home screen would.
    expect(phone.page).to_have_url(new_link)
    other.page.goto(new_link)
    expect(other.control("Family")).to_be_visible()
    other.page.reload()
    expect(phone.text("Open games")).to_be_visible()


def test_a_photo_outlasts_a_limit_and_a_restart(site, visit):
    phone = visit()
    link = name_group(phone, "Family")
    site.kill()
    assert phone.context.request.get(link).status == 502  # Caddy logs this failure.
    site.start(total_mb=0.01)
    padded = sample_photo("North") + bytes(1_000_000)  # It is refused while still on its way.
    phone.choose_photo({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": padded})
    expect(phone.status).to_contain_text(re.compile("server is full.*kept on this phone"))
    site.kill()
    site.start()
    phone.page.reload()
    expect(phone.total).to_be_visible()
