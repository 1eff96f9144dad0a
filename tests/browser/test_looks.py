"""Every screen fits a small phone, suits a finger, and passes axe-core."""

import os

import pytest

from cascadia_scorer.storage.database import Database
from tests.browser.harness import PHONE, ROOT, WIDE_FONT
from tests.cascadia_scorer.ui.scenes import every_place

AXE = ROOT / "node_modules/axe-core/axe.min.js"

SHOW = """async (link) => {
  const old = document.querySelector("#screen");
  history.pushState({}, "", `${location.search.split("&")[0]}&${link.slice(1)}&n=${Math.random()}`);
  dispatchEvent(new PopStateEvent("popstate"));
  while (old.isConnected) await new Promise(requestAnimationFrame);
}"""

FAULTS = """() => {
  const faults = [];
  const width = document.documentElement.clientWidth;
  const say = (fault, node) =>
    faults.push(`${fault}: ${node.outerHTML.slice(0, 90)} ${node.textContent.slice(0, 40)}`);
  if (width > screen.width || document.documentElement.scrollWidth > width) faults.push("too wide");
  const inspect = (within) => {
    for (const node of within.querySelectorAll("a, button, input")) {
      const box = node.getBoundingClientRect();
      if (!box.width || node.closest("row-reveal, svg")) continue;
      if (Math.min(box.width, box.height) < 43.5 && !node.closest(".crowded")) say("small", node);
      // The names above a landscape are one row, which scrolls sideways.
      const row = node.closest(".player-head > .whose .known-names");
      if ((row ?? node).getBoundingClientRect().right > width + 0.5) say("outside", node);
      const size = parseFloat(getComputedStyle(node).fontSize);
      if (node.matches("input") && size < 16) say("zooms", node);
    }
    const labels = ".tool span, .choice span, .steps, .hint, label, "
      + ".primary, .secondary, .chip, h1.bar-title";
    for (const node of within.querySelectorAll(labels)) {
      if (node.scrollWidth > node.clientWidth + 1) say("cut", node);
    }
  };
  inspect(document.querySelector("#screen"));
  for (const drawer of document.querySelectorAll("dialog")) {
    const tap = new Event("click", { bubbles: true });
    if (drawer.id === "tile-panel") document.querySelector("[data-place]").dispatchEvent(tap);
    else drawer.showModal();
    inspect(drawer);
    drawer.close();
  }
  return faults;
}"""

SERIOUS = """async () => (await axe.run({
  resultTypes: ["violations"],
  // The dark scheme changes only colours.
  runOnly: matchMedia("(prefers-color-scheme: dark)").matches ? ["color-contrast"] : undefined,
})).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`)"""


def faults_on_every_screen(server, new_phone, script, width, style="", **options):
    db = Database(server.folder)
    _, places = every_place(db)
    db.close()
    size = {"width": width, "height": 700}
    device = {**PHONE, "viewport": size, "screen": size}
    page = new_phone(device=device, reduced_motion="reduce", **options).page
    page.wait_for_selector("#screen main")
    page.add_style_tag(content=style or " ")
    if script is SERIOUS:
        page.evaluate(AXE.read_text())
    found = {}
    for name, place in places.items():
        page.evaluate(SHOW, place.link)
        for fault in page.evaluate(script):
            found.setdefault(fault, name)
    return [f"{name}: {fault}" for fault, name in found.items()]


@pytest.mark.parametrize(
    ("width", "locale", "style"),
    [(320, "en-GB", WIDE_FONT), (320, "de-DE", WIDE_FONT), (1440, "en-GB", "")],
    ids=["320 wide font", "320 German wide font", "1440"],
)
def test_every_screen_fits_and_suits_a_finger(server, new_phone, width, locale, style):
    found = faults_on_every_screen(server, new_phone, FAULTS, width, style, locale=locale)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(server, new_phone, scheme):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs `npm install`")
    found = faults_on_every_screen(server, new_phone, SERIOUS, 390, color_scheme=scheme)
    assert not found, "\n".join(found)
