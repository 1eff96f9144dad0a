"""A public server as players meet it: behind Caddy, with HTTPS, under a sub-path."""

import os
import re
import shutil
import zipfile
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from sample_photos import sample_photo
from tests.browser.harness import Phone, free_port, sample
from tests.hosting.servers import Caddy, PublicServer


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
    expect(phone.control("Take a photo")).to_be_visible()
    assert not key_in(phone.page.url)
    phone.choose_photo(sample("north"), sample("east"))
    expect(phone.total).to_be_visible()
    link = phone.page.url
    assert sum(url.endswith("api/groups") for url in phone.urls) == 1
    manifest = phone.page.evaluate(
        "fetch(document.querySelector('link[rel=manifest]').href).then((it) => it.json())"
    )
    assert key_in(manifest["start_url"]) == key_in(link) != ""

    expect(visit(link).total).to_be_visible()
    expect(visit(re.sub("key=[^&]*&", "", link)).heading).to_have_text("This link has no valid key")

    phone.page.goto(site.url)
    expect(phone.text("Open games")).to_be_visible()
    open_settings(phone)
    names = zipfile.ZipFile(phone.download(re.compile("Download everything")).path()).namelist()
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
    expect(phone.control("Family")).to_have_count(0)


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
    expect(other.heading).to_have_text("This link has no valid key")

    phone.page.goto(old_link)  # As its home screen would.
    expect(phone.page).to_have_url(new_link)
    other.page.goto(new_link)
    expect(other.control("Family")).to_be_visible()
    other.page.reload()
    expect(phone.text("Open games")).to_be_visible()


def test_a_photo_outlasts_a_limit_and_a_restart_takes_no_focus(site, visit):
    phone = visit()
    link = name_group(phone, "Family")
    open_settings(phone)
    field = phone.page.get_by_label("The group’s name")
    field.focus()
    site.kill()
    assert phone.context.request.get(link).status == 502  # Caddy logs this failure.
    phone.page.wait_for_timeout(6000)
    expect(field).to_be_focused()
    assert phone.page.locator("[role=dialog], [inert]").count() == 0

    site.start(total_mb=0.01)
    phone.tap("Back")
    padded = sample_photo("North") + bytes(1_000_000)  # It is refused while still on its way.
    phone.choose_photo({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": padded})
    expect(phone.status).to_contain_text(re.compile("server is full.*kept on this phone"))
    site.kill()
    site.start()
    phone.page.reload()
    expect(phone.total).to_be_visible()
