"""The browser's engines, and what happens when a shortcut fails."""

import base64
import io

import numpy as np
import pytest
from playwright.sync_api import expect

from sample_photos import sample_photo
from tests.browser.harness import sample
from tests.phone.harness import in_the_worker
from vision.engine import engine

NO_SHARED_MEMORY = """
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
        construct(Memory, [options]) {
            if (options.shared) throw new RangeError("Out of memory");
            return new Memory(options);
        },
    });
"""
# As ONNX Runtime's SIMD did on some iPhones.
WRONG_NUMBERS = """
    import { engine } from "SITE/phone/worker/engine.js";
    const { runNetwork } = engine;
    engine.runNetwork = (...values) => {
        const output = runNetwork(...values);
        if (engine.networks.name.startsWith("ONNX")) output.data[0] += 5;
        return output;
    };
"""
OPERATIONS = [
    "engine().halve(pixels)",
    "engine().halve(pixels[:201, :303])",
    "engine().resize(pixels, (170, 113))",
    "engine().resize(pixels[:50, :70], (190, 131))",
    "engine().warp(pixels, np.array([[2, 0.7, -90], [-0.4, 2, 9], [1e-3, 2e-3, 1]]), (240, 160))",
]


def as_text(array):
    np.save(file := io.BytesIO(), array)
    return base64.b64encode(file.getvalue()).decode()


def test_pictures_are_resampled_as_opencv_does_and_a_death_in_a_read_is_not_repeated(open_app):
    app = open_app().ready()
    pixels = engine().decode(sample_photo("North")).pixels[400:703, 400:805]
    for operation in OPERATIONS:
        difference = app.python(
            """
            import base64, io, numpy as np
            from vision.engine import engine
            pixels, expected = (np.load(io.BytesIO(base64.b64decode(it))) for it in (given, native))
            int(np.abs(eval(operation).astype(int) - expected).max())
            """,
            operation=operation,
            given=as_text(pixels),
            native=as_text(eval(operation, {"engine": engine, "np": np, "pixels": pixels})),
        )
        assert difference <= 1, operation

    app.worker.evaluate(
        f"""async () => {{
            const {{ engine }} = {app.module("phone/worker/engine.js")};
            engine.networks.run = () => {{ console.log("dying"); for (;;); }};
        }}"""
    )
    with app.page.expect_console_message(lambda message: message.text == "dying"):
        app.choose_photo(sample("north"))
    with app.page.expect_event("crash"):
        for process in app.processes():
            if "--type=renderer" in " ".join(process.cmdline()):
                process.kill()
    app.page = app.context.new_page()
    app.page.goto(app.link)
    app.sees("23 tiles")
    assert app.engine == "OpenCV.js"
    app.open("?view=settings")
    app.sees("The fast reader failed on this phone")
    with app.page.expect_navigation():
        app.tap("Try the fast reader again")
    assert app.ready().engine.startswith("ONNX Runtime")


@pytest.mark.parametrize(
    ("fault", "reason"),
    [(NO_SHARED_MEMORY, "Out of memory"), (WRONG_NUMBERS, "wrong answer")],
    ids=["no shared memory", "wrong numbers"],
)
def test_the_slow_engine_takes_over_from_a_faulty_fast_one(open_app, installed, fault, reason):
    fault = fault.replace("SITE/", installed[1])
    app = open_app(script=in_the_worker(fault), bypass_csp=True).ready()
    assert app.engine == "OpenCV.js"
    assert list(app.failed_shortcuts()) == ["fast engine"]
    assert reason in app.failed_shortcuts()["fast engine"]


def test_a_browser_that_hides_pixels_is_told_so_and_keeps_the_photo(open_app):
    blank = "OffscreenCanvasRenderingContext2D.prototype.getImageData = () => new ImageData(8, 8);"
    app = open_app(script=in_the_worker(blank), bypass_csp=True)
    app.sees("Turn off its protection against fingerprinting")
    app.choose_photo(sample("north"))
    expect(app.control("Try again")).to_be_visible()
    assert app.sql("SELECT count(*) FROM photos") == [[0]]
