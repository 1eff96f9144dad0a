// The tap editor: one player's landscape, its doubts and warnings, and the Nature count.

function toolbar(data, state, update, correct) {
  const toggle = (name, label) =>
    button(() => update({ [name]: !state[name] }), { "aria-pressed": String(!!state[name]) }, label);
  return el(
    "div",
    { class: "row even" },
    button(() => correct({ type: "undo" }), { disabled: !data.canUndo }, "Undo"),
    button(() => correct({ type: "redo" }), { disabled: !data.canRedo }, "Redo"),
    data.photoBoard && toggle("showMap", "Map"),
    toggle("zoomed", "Zoom"),
  );
}

function natureRow({ nature, natureConfirmed }, correct) {
  const add = (count) => () => correct({ type: "nature", count });
  const seen = `${nature || "None"} seen in the photo`;
  return el(
    "div",
    { class: "row" },
    el("p", { class: "grow" }, "Nature tokens", el("br"), !natureConfirmed && el("small", {}, seen)),
    button(add(0), { class: "note", hidden: natureConfirmed }, "Confirm"),
    button(add(-1), { "aria-label": "One Nature token fewer", disabled: !nature }, "−"),
    el("b", { class: "nature" }, nature),
    button(add(1), { "aria-label": "One Nature token more" }, "+"),
  );
}

function notes({ findings, advice }, state, update) {
  const finding = ({ text, places }) => {
    const shown = state.finding === text;
    const show = () =>
      update({ finding: shown ? null : text }).querySelector(".frame").scrollIntoView({ block: "nearest" });
    if (!places.length) return el("p", { class: "note" }, text);
    return button(show, { class: "note" }, el("span", {}, text), el("u", {}, shown ? "Hide" : "Show"));
  };
  return [...findings.map(finding), ...advice.map((text) => el("p", { class: "note" }, text))];
}

/** Scroll the page until the selected place shows above the panel. */
function reveal(root) {
  const [place, panel] = [".selected", ".panel"].map((selector) => root.querySelector(selector));
  if (!place || !panel) return;
  place.scrollIntoView({ block: "nearest", inline: "nearest" });
  const hidden = place.getBoundingClientRect().bottom + 16 - panel.getBoundingClientRect().top;
  if (hidden > 0) scroller().scrollBy(0, hidden);
}

function drawEditor(data, state, update) {
  const correct = (request) => send({ ...request, origin: data.origin, shot: data.shot });
  const select = (selected, changes) =>
    reveal(update({ selected, finding: null, ...(selected ? changes : { answered: null }) }));
  const board = drawBoard((!state.showMap && data.photoBoard) || data.mapBoard, update);
  board.onclick = ({ target }) => select(target.closest(".place")?.dataset.place, { answered: null });
  if (state.selected) placeIn(board, state.selected)?.classList.add("selected");
  const finding = data.findings.find(({ text }) => text === state.finding);
  if (finding) light(board, finding.places, "#ff8a00");

  const count = data.doubts.length;
  const review = () => select(data.doubts[0].place, { answered: new Set() });
  const hint = Object.keys(data.tiles).length ? "Tap a tile to correct it, or + to add one." : "Or tap + to enter the tiles by hand.";
  return [
    symbols(data.symbols),
    el(
      "div",
      { class: "lead" },
      count
        ? button(review, { class: "review" }, `Check ${count} doubtful ${count > 1 ? "tiles" : "tile"}`)
        : el("small", {}, hint),
    ),
    el("div", { class: `frame${state.zoomed ? " zoomed" : ""}` }, board),
    toolbar(data, state, update, correct),
    natureRow(data, correct),
    el("div", { class: "root" }, notes(data, state, update)),
    state.selected && tilePanel(data, state, update, correct, select),
  ];
}

export default component(drawEditor, ({ origin, shot }) => `${origin.seat} ${shot}`);
