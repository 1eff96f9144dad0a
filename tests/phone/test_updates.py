"""A new version of the site, on the same host."""

from phone.building.site import SERVICE_WORKER, sealed
from tests.phone.harness import FileServer

STYLE, WORDS = "phone/page/phone.css", "phone/words/en.json"

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    while (registration.installing) await new Promise((go) => setTimeout(go, 50));
    return Boolean(registration.waiting);
}"""
# As in a browser that has only just been launched.
SLOW_TO_ANSWER = """{
    const { getRegistration } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.getRegistration = async function (...values) {
        await new Promise((go) => setTimeout(go, 1000));
        return getRegistration.apply(this, values);
    };
}"""


def next_version(site):
    content = {path: it for path, it in site.items() if path not in ("index.html", SERVICE_WORKER)}
    content[STYLE] += b":root { --version: 2 }"
    content[WORDS] = content[WORDS].replace(b"Starting", b"Waking")
    return sealed(content)


def fetched(app, path):
    return app.page.evaluate("async (path) => (await fetch(path)).text()", path).encode()


def test_an_update_fetches_what_changed_and_waits_for_the_next_start(open_app, installed, site):
    new, app = next_version(site), open_app().ready()
    app.send({"type": "add_player", "to": {"name": "Ana"}})
    app.page.evaluate("caches.open('another project').then((it) => it.put('/x', new Response()))")
    app.page.evaluate("window.isTheSamePage = true")
    server = FileServer({**new, WORDS: site[WORDS]}, port=installed[2])
    try:
        assert not app.page.evaluate(UPDATE)  # The host still had one file of the old version.
        server.files = new
        assert app.page.evaluate(UPDATE)
        assert set(server.sent) == {SERVICE_WORKER, "index.html", STYLE, WORDS}
    finally:
        server.stop()
    assert (fetched(app, STYLE), fetched(app, WORDS)) == (site[STYLE], site[WORDS])
    assert app.page.evaluate("window.isTheSamePage")

    app.open()
    app.sees("A new version of the app is ready")

    app.page.add_init_script(SLOW_TO_ANSWER)
    app.page.reload()
    app.sees("Waking")
    assert (fetched(app, STYLE), fetched(app, "index.html")) == (new[STYLE], new["index.html"])
    app.sees("Ana")
    assert "another project" in app.page.evaluate("caches.keys()")


def test_a_cache_that_was_wiped_is_filled_from_the_version_that_is_there(open_app, installed, site):
    """Another site of the same origin may delete every cache but its own."""
    app = open_app().ready()  # While it starts, it would miss the files at once.
    app.page.evaluate("caches.keys().then((it) => Promise.all(it.map((n) => caches.delete(n))))")
    server = FileServer(next_version(site), port=installed[2])
    try:
        app.page.goto(app.link, wait_until="commit")
        app.sees("Waking")
        app.ready()
    finally:
        server.stop()
    assert b"--version: 2" in fetched(app, STYLE)
