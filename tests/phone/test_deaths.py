"""Every way in which the worker or the page can die ends in a restart or a message."""

from tests.browser.harness import sample
from tests.phone.harness import in_the_worker

# Each is what the worker does in place of running a network.
DEATHS = {
    "a trap in the engine": "throw new WebAssembly.RuntimeError('unreachable')",
    "a trap in Python": "python.runPython('import os; os.abort()')",
    "an end with no word": "close()",
}
# As a trap arrives in Safari: the call never settles.
ALWAYS_TRAPS = """
    self.createImageBitmap = () => {
        Promise.reject(new WebAssembly.RuntimeError("unreachable"));
        return new Promise(() => {});
    };
"""


def send(app, photo):
    """With no tap, which would have the worker read its sample first."""
    app.page.set_input_files("#gallery", photo)


def sabotage(app, code):
    app.worker.evaluate(
        f"""async () => {{
            const {{ engine }} = {app.module("phone/worker/engine.js")};
            const {{ python }} = {app.module("phone/worker/worker.js")};
            engine.networks.run.finder = () => {{ {code} }};
        }}"""
    )


def test_a_new_worker_finishes_what_a_dead_one_began(open_app):
    app = open_app().ready()
    for count, (death, name) in enumerate(zip(DEATHS, ("north", "east", "south"), strict=True), 1):
        sabotage(app, DEATHS[death])
        send(app, sample(name))
        app.until("document.querySelector('[data-sending]')")
        app.settled()
        assert len(app.deaths()) == count, death
        assert app.sql("SELECT count(*) FROM photos") == [[count]], death


def test_a_hung_worker_is_replaced(open_app):
    clocks = """{
        const real = setInterval;
        window.ticks = [];
        window.setInterval = (tick, ms) => (ticks.push(tick), real(tick, ms));
    }"""
    app = open_app(script=clocks).ready()
    sabotage(app, "console.log('hanging'); for (;;);")
    with app.page.expect_console_message(lambda message: message.text == "hanging"):
        send(app, sample("north"))
    app.page.evaluate("for (const tick of [...ticks]) for (let n = 0; n < 200; n++) tick()")
    app.sees("23 tiles")
    assert "hung" in app.deaths()[0]


def test_a_photo_that_kills_every_worker_is_kept(open_app):
    app = open_app(script=in_the_worker(ALWAYS_TRAPS), bypass_csp=True)
    send(app, sample("north"))
    app.sees("The app stopped while it worked on this")

    app = open_app()
    app.tap("Try again")
    app.sees("23 tiles")


def test_a_photo_that_kills_the_page_is_not_read_again_unasked(open_app):
    app = open_app().ready()
    sabotage(app, "console.log('dying'); for (;;);")
    with app.page.expect_console_message(lambda message: message.text == "dying"):
        send(app, sample("north"))
    with app.page.expect_event("crash"):
        for process in app.processes():
            if "--type=renderer" in " ".join(process.cmdline()):
                process.kill()
    app.page = app.context.new_page()
    app.page.goto(app.link)
    app.sees("The app stopped while it worked on this")
    app.tap("Try again")
    app.sees("23 tiles")
