// The panel that corrects one place.

// By a half's first edge.
const HALF_NAMES = ["Lower right", "Lower left", "Left", "Upper left", "Upper right", "Right"];
const LEFT_FIRST = [3, 1, 2];

/** The first edges of a tile's two halves. A plain tile keeps the split that it last had. */
function halves(tile, state) {
  const split = [0, 1, 2].find((edge) => tile.edges[edge] !== tile.edges[(edge + 5) % 6]);
  state.split = split ?? state.split ?? 2;
  const first = LEFT_FIRST[state.split];
  return [first, (first + 3) % 6];
}

function halfIcon(firstEdge) {
  const corner = (index) => {
    const angle = ((60 * index - 30) * Math.PI) / 180;
    return `${Math.cos(angle).toFixed(2)},${Math.sin(angle).toFixed(2)}`;
  };
  const corners = (count) => Array.from({ length: count }, (_, step) => corner(firstEdge + step)).join(" ");
  const markup = `<polygon points="${corners(6)}" opacity="0.2"/><polygon points="${corners(4)}"/>`;
  return picture([-1, -1, 2, 2], markup, "half");
}

const choice = (kind, label, chosen, onclick) =>
  button(
    onclick,
    { class: "choice", "aria-label": label, "aria-pressed": String(chosen) },
    kind ? badge(kind) : el("span", { class: "badge" }, "∅"),
    el("small", {}, kind ?? "none"),
  );

function closeUps(data, key, update) {
  const around = (board, reach) => {
    if (!board.places[key]) return null;
    const place = picture(board.box, board.places[key]).firstChild;
    const { x, y, size } = extent([place.querySelector(".hit").getAttribute("points")]);
    const markup = board.photo ? photoMarkup(board.photo, update) : place.innerHTML;
    return picture([x - size * reach, y - size * reach, size * reach * 2, size * reach * 2], markup, "board close");
  };
  return [data.photoBoard && around(data.photoBoard, 0.62), key in data.tiles && around(data.mapBoard, 0.53)];
}

function difference(tile, instead) {
  if (!tile || !instead) return tile ? "No tile here" : "Add this";
  if (tile.animal !== instead.animal) return `No: ${instead.animal ?? "no animal"}`;
  const added = instead.edges.find((habitat) => !tile.edges.includes(habitat));
  if (new Set(instead.edges).size === 1) return `No: all ${instead.edges[0]}`;
  return `No: ${added ?? "turned"}`;
}

function doubtRow(doubt, tile, edit, next) {
  const settle = (request) => () => {
    edit(request);
    next();
  };
  const offered = doubt.instead && picture([-60, -60, 120, 120], doubt.svg, "offered");
  return el(
    "div",
    { class: "row even" },
    button(settle({ type: "confirm" }), { class: "primary tall" }, tile ? "Looks right" : "No tile here"),
    button(
      settle({ type: "put", tile: doubt.instead }),
      { class: "tall", "aria-label": `Change to ${doubt.label}` },
      offered,
      difference(tile, doubt.instead),
    ),
  );
}

function tileRows(data, tile, state, edit) {
  const habitatRow = (firstEdge, name, current) =>
    el(
      "div",
      { class: "row even" },
      current && halfIcon(firstEdge),
      data.habitats.map((habitat) =>
        choice(habitat, `${name}: ${habitat}`, habitat === current, () =>
          edit({ type: "paint", first_edge: firstEdge, habitat }),
        ),
      ),
    );
  if (!tile) return [habitatRow(0, "Add")];
  const animals = [null, ...data.animals].map((animal) =>
    choice(animal, animal ?? "no animal", animal === tile.animal, () => edit({ type: "animal", animal })),
  );
  const turn = (steps, label) =>
    button(() => edit({ type: "turn", steps }), { disabled: new Set(tile.edges).size === 1 }, label);
  return [
    el("div", { class: "row even" }, animals),
    ...halves(tile, state).map((edge) => habitatRow(edge, HALF_NAMES[edge], tile.edges[(edge + 1) % 6])),
    el(
      "div",
      { class: "row even" },
      turn(-1, "↺ Turn left"),
      turn(1, "↻ Turn right"),
      button(() => edit({ type: "put", tile: null }), {}, "Remove tile"),
    ),
  ];
}

function tilePanel(data, state, update, correct, select) {
  const key = state.selected;
  const tile = data.tiles[key];
  const edit = (request) => correct({ ...request, place: key.split(",").map(Number) });
  const doubt = data.doubts.find(({ place }) => place === key);
  const others = data.doubts.filter(({ place }) => place !== key && !state.answered?.has(place));
  const next = () => {
    state.answered?.add(key);
    select(state.answered ? others[0]?.place : null);
  };
  let hint = tile ? "" : "Pick a habitat to add a tile.";
  if (doubt) hint = `${tile ? "Unsure" : "A tile may be missing"}: ${doubt.stakes}.`;
  return el(
    "div",
    { class: "panel", role: "dialog", "aria-label": "Correct this tile" },
    el(
      "div",
      { class: "row" },
      closeUps(data, key, update),
      el("p", { class: "grow" }, el("b", {}, `Total ${data.total}`), el("br"), el("small", {}, hint)),
      button(next, { class: !doubt && "primary" }, state.answered && others.length ? "Next" : "Done"),
    ),
    // The panel grows upwards, so rows that come and go sit above those that a finger is using.
    el("div", { hidden: !doubt }, doubt && doubtRow(doubt, tile, edit, next)),
    tileRows(data, tile, state, edit),
  );
}
