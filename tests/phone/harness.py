"""The built site on a plain file server, and a Chromium profile that uses it as a phone would.

The benchmark uses these too.
"""

import base64
import json
import mimetypes
import re
import textwrap
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
from playwright.sync_api import Error

from tests.browser.harness import Phone, find_chromium

PATIENCE_MS = 120_000
SCREEN = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
SCREEN["reduced_motion"] = "reduce"  # With no GPU, motion slows the work.
PATH = "/someone/cascadia/"

# With no GPU, a bar that swings for ever takes a core away from the work that it waits for.
STILL_BARS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("progress:indeterminate { appearance: none }");
    document.adoptedStyleSheets = [sheet];
}"""

ONWARD = """() => {
    const finale = document.querySelector(".ranking");
    if (finale || document.querySelector("[data-sending]")) return finale?.textContent;
    const buttons = [...document.querySelectorAll("footer :is(a, button[data-command])")];
    const onward = /^(That.s everyone|Go on|The A cards|Same cards|Cards are|I can.t|Show the)/;
    (buttons.find((it) => onward.test(it.textContent)) ?? buttons.find((it) => it.href))?.click();
}"""
"""Takes one step towards the result, or gives the result's words once it is there."""


class FileServer(ThreadingHTTPServer):
    """Serves `files` below `PATH`, with no special header. `gate` can hold or cut a response."""

    def __init__(self, files, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.files, self.sent, self.methods = files, [], set()
        self.gate = lambda path: True
        self.link = f"http://127.0.0.1:{self.server_port}{PATH}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser that is killed leaves its connections broken."""


class _Handler(BaseHTTPRequestHandler):
    def parse_request(self):
        is_sound = super().parse_request()
        self.server.methods.add(self.command)
        return is_sound

    def do_GET(self):
        path = self.path.partition("?")[0].removeprefix(PATH) or "index.html"
        if path not in self.server.files:
            return self.send_error(404)
        content = self.server.files[path]
        is_whole = self.server.gate(path)
        kind = "text/javascript" if path.endswith(".mjs") else mimetypes.guess_type(path)[0]
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content if is_whole else content[: len(content) // 2])
        if is_whole:
            self.server.sent.append(path)
        return None

    def log_message(self, *_):
        pass


class App(Phone):
    """A browser with a profile on disk, which can be closed or killed, and opened again."""

    def __init__(self, playwright, profile, link, place="", *, script="", flags=(), **options):
        self.profile, self.link = profile, link
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        self.context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=[*quiet, *flags], **SCREEN, **options
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(STILL_BARS + script)
        self.errors, self.urls, self.taps, self.has_touch = [], [], 0, True
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.context.on("request", lambda request: self.urls.append(request.url))
        self.log = []
        self.context.on("console", lambda message: self.log.append(message.text))
        self.page = self.context.pages[0]
        self.page.goto(link + place)

    def ready(self):
        """Waits until it can read."""
        self.until(
            "document.querySelector('#screen main') && !document.querySelector('#phone-start')"
        )
        return self

    def until(self, condition):
        return self.page.wait_for_function(f"() => {condition}", polling=100).json_value()

    def go_to_the_result(self):
        return self.page.wait_for_function(ONWARD, polling=500).json_value()

    def has_snapshot(self):
        return self.page.evaluate(
            """async () => {
                const name = (await caches.keys()).find((it) => it.endsWith("snapshot"));
                return Boolean(name && (await (await caches.open(name)).keys()).length);
            }"""
        )

    def wait_for_snapshot(self):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.has_snapshot():
            assert time.monotonic() < deadline, "No snapshot was kept."
            self.page.wait_for_timeout(200)

    def sees(self, text):
        """It fails at once, with Python's own words, if the app reports a fault instead."""
        deadline, shown = time.monotonic() + PATIENCE_MS / 1000, ""
        while text not in shown:
            log = "\n".join(self.log)
            assert "Traceback" not in log, log
            assert time.monotonic() < deadline, f"{text!r} is not in {shown!r}"
            self.page.wait_for_timeout(100)
            with suppress(Error):  # The page may be loading.
                shown = self.page.evaluate("document.body.innerText")

    def settled(self):
        """Waits until the outbox has had all its answers."""
        self.page.wait_for_selector("#cascadia:not([data-sending])", state="attached")

    def open(self, place=""):
        self.page.evaluate(f"async (to) => ({self.module('web/page.js')}).go(to, false)", place)

    def open_file(self, name, content):
        """As if it were chosen under Open."""
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.set_input_files("#open-file", file)

    def module(self, path):
        """JavaScript for one of the site's modules: the very one that the app is using."""
        return f"await import('{self.link}{path}')"

    def send(self, command):
        """Through the outbox, as a tap does."""
        self.page.evaluate(f"async (it) => ({self.module('web/sender.js')}).send(it)", command)
        self.settled()

    def call(self, route, languages="en"):
        """The status and bytes of a route, as the screens would get them."""
        status, content = self.page.evaluate(
            f"""async (request) => {{
                const {{ core }} = {self.module("phone/page/core.js")};
                const {{ head, body }} = await core.ask(request);
                const reader = new FileReader();
                reader.readAsDataURL(body);
                await new Promise((done) => (reader.onload = done));
                return [head.status, reader.result.split(",")[1] ?? ""];
            }}""",
            {"route": route, "languages": languages},
        )
        return status, base64.b64decode(content)

    @property
    def worker(self):
        return [it for it in self.page.workers if not it.url.endswith(".mjs")][-1]

    def python(self, code, **values):
        """Runs code in the app's own Python. Its last expression comes back through JSON."""
        *steps, last = textwrap.dedent(code).strip().split("\n")
        source = "\n".join(["import json", *steps, f"json.dumps({last})"])
        return json.loads(
            self.worker.evaluate(
                f"""async ([source, values]) => {{
                    const {{ python }} = {self.module("phone/worker/worker.js")};
                    return python.runPythonAsync(source, {{ globals: python.toPy(values) }});
                }}""",
                [source, values],
            )
        )

    def sql(self, statement):
        return self.python(
            """
            import sqlite3, contextlib
            with contextlib.closing(sqlite3.connect("/disk-1/games.sqlite3")) as db:
                rows = db.execute(statement).fetchall()
            rows
            """,
            statement=statement,
        )

    def facts(self):
        """What "Check this phone" would say of the start."""
        check = self.module("phone/page/check.js")
        return self.page.evaluate(f"async () => ({check}).facts")

    def deaths(self):
        return self.page.evaluate(f"async () => ({self.module('phone/page/core.js')}).core.deaths")

    @property
    def game(self):
        return re.search(r"game=(\w+)", self.page.url)[1]

    def foreign_requests(self):
        origin = self.link.removesuffix(PATH)
        assert self.urls
        return [
            it for it in self.urls if not it.startswith((self.link, f"blob:{origin}/", "data:"))
        ]

    def processes(self):
        """The browser that we launched, which names our profile, and its helpers."""
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                words = process.cmdline()
                if f"--user-data-dir={self.profile}" in words and "--type=" not in " ".join(words):
                    return [process, *process.children(recursive=True)]
        raise LookupError("The browser is not running.")

    def kill(self, processes):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.close()

    def close(self):
        with suppress(Error):
            self.context.close()


def in_the_worker(code):
    """A page script by which the app's worker runs `code` first. It needs `bypass_csp`."""
    return f"""{{
        const RealWorker = Worker;
        window.Worker = function (url, options) {{
            const source = `import "${{url}}";` + {json.dumps(code)};
            const blob = new Blob([source], {{ type: "text/javascript" }});
            return new RealWorker(URL.createObjectURL(blob), options);
        }};
    }}"""
