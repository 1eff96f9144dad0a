"""The browser's engine, and what it does differently on iOS."""

import base64
import io

import numpy as np
from playwright.sync_api import expect

from phone.building.sources import ROOT
from sample_photos import sample_photo
from tests.browser.harness import sample
from tests.phone.harness import in_the_worker
from vision.engine import engine

# It refuses shared memory, and counts Pyodide's modules that use wasm-gc, which crashes iPhones.
AS_ON_IOS = """
    self.gcModules = 0;
    const note = (bytes) => {
        const start = new Uint8Array(bytes.slice(0, 400));
        gcModules += /Jsv_GetError|trampoline/.test(new TextDecoder().decode(start));
    };
    WebAssembly.compile = new Proxy(WebAssembly.compile, {
        apply: (compile, _, [bytes]) => (note(bytes), compile(bytes)),
    });
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct: (Module, [bytes]) => (note(bytes), new Module(bytes)),
    });
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
        construct(Memory, [options]) {
            if (options.shared) throw new RangeError("Out of memory");
            return new Memory(options);
        },
    });
"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_5 like Mac OS X) Version/16.5 Mobile Safari/604.1"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.1 Safari/605.1.15"
IPAD_PAGE = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"
IPAD_WORKER = "Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });"
NETWORKS = {
    "card_aligner": (2, 48, 48, 3),
    "card_classifier": (2, 80, 80, 3),
    "card_finder": (1, 64, 96, 3),
    "classifier": (3, 80, 80, 3),
    "finder": (1, 96, 64, 3),
    "nature": (2, 64, 64, 3),
}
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


def difference(app, operation, pixels):
    """The most by which the browser's engine and this computer's differ."""
    return app.python(
        """
        import base64, io, numpy as np
        from vision.engine import engine
        pixels, expected = (np.load(io.BytesIO(base64.b64decode(it))) for it in (given, native))
        found = eval(operation)
        assert found.shape == expected.shape
        float(np.abs(found.astype(float) - expected).max())
        """,
        operation=operation,
        given=as_text(pixels),
        native=as_text(eval(operation, {"engine": engine, "np": np, "pixels": pixels})),
    )


def test_pictures_are_resampled_and_networks_run_as_in_opencv(open_app):
    app = open_app(script=in_the_worker(AS_ON_IOS), bypass_csp=True).ready()
    assert "SIMD true" in app.facts()["Engine"]
    assert app.worker.evaluate("gcModules") > 0  # So the next test can tell.
    pixels = engine().decode(sample_photo("North")).pixels[400:703, 400:805]
    for operation in OPERATIONS:
        assert difference(app, operation, pixels) <= 1, operation
    assert NETWORKS.keys() == {path.stem for path in (ROOT / "vision" / "weights").glob("*.onnx")}
    for name, (count, height, width, _) in NETWORKS.items():
        images = np.stack([pixels[40 * at :][:height, :width] for at in range(count)])
        for given, gain in ((images, 0.008), (images / 255, 1.0)):
            operation = f"engine().run_network('{name}', pixels, np.r_[1, 0.9, 0.8] * {gain}, 1.4)"
            assert difference(app, operation, given) < 1e-3, name


def opened_afresh(open_app, agent, page="", worker=""):
    """Without the snapshot that the profile has from a computer's browser."""
    script = page + in_the_worker(AS_ON_IOS + worker)
    app = open_app("licences.txt", script=script, bypass_csp=True, user_agent=agent)
    app.page.evaluate(
        "async () => caches.delete((await caches.keys()).find((it) => it.endsWith('snapshot')))"
    )
    app.page.goto(app.link)
    return app.ready()


def test_an_iphone_is_spared_what_crashes_it_or_miscounts(open_app):
    app = opened_afresh(open_app, IPHONE)
    app.wait_for_snapshot()
    app.page.reload()
    app.choose_photo(sample("north"))
    app.sees("23 tiles")
    assert app.worker.evaluate("gcModules") == 0
    assert "SIMD false" in app.facts()["Engine"]
    assert app.facts()["From a snapshot"]
    assert app.deaths() == []


def test_an_ipad_that_calls_itself_a_mac_is_spared_too(open_app):
    app = opened_afresh(open_app, IPAD, IPAD_PAGE, IPAD_WORKER)
    assert app.worker.evaluate("gcModules") == 0
    assert "SIMD true" in app.facts()["Engine"]


def test_a_browser_that_hides_pixels_is_told_so_and_keeps_the_photo(open_app):
    blank = "OffscreenCanvasRenderingContext2D.prototype.getImageData = () => new ImageData(8, 8);"
    app = open_app(script=in_the_worker(blank), bypass_csp=True)
    app.sees("Turn off its protection against fingerprinting")
    app.choose_photo(sample("north"))
    expect(app.control("Try again")).to_be_visible()
    assert app.sql("SELECT count(*) FROM photos") == [[0]]
