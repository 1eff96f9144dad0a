// The score pad. Tapping a score shows its reasons on that player's photo.

const PART_COLOURS = ["#00e5ff", "#ff5ce1", "#b6ff3b", "#ffb000", "#ffffff", "#a98bff"];
const NO_POINTS_COLOUR = "#ff4136";

function padCell(row, player, cell, open) {
  if (player.waiting) return el("td", {}, "–");
  if (!cell.parts) return el("td", {}, cell.points);
  return el(
    "td",
    {},
    button(
      open,
      { "aria-label": `${player.name}, ${row.label}` },
      cell.points,
      cell.bonus > 0 && el("span", { class: "bonus" }, `+${cell.bonus}`),
      cell.ruling && el("span", { class: "ruling" }, "rule?"),
    ),
  );
}

function explanation({ rows, players }, state, update) {
  const [row, player] = [rows[state.row], players[state.seat]];
  const cell = row.cells[state.seat];
  const colour = (part, index) => (part.scores ? PART_COLOURS[index % PART_COLOURS.length] : NO_POINTS_COLOUR);
  const board = drawBoard(player.board, update);
  cell.parts.forEach((part, index) => {
    if (state.part != null && state.part !== index) return;
    light(board, part.places, colour(part, index));
    light(board, part.helpers, "", "helper");
  });
  const term = (part, index) =>
    button(
      () => update({ part: state.part === index ? null : index }),
      { "aria-pressed": String(state.part === index) },
      el("i", { style: `background: ${colour(part, index)}` }),
      part.text,
    );
  const terms = cell.parts.flatMap((part, index) => [index > 0 && part.scores && " + ", term(part, index)]);
  return el(
    "div",
    { class: "panel", role: "dialog", "aria-label": "Why this score" },
    el(
      "div",
      { class: "row" },
      el("b", { class: "grow clipped" }, el("bdi", {}, player.name), ` · ${row.label} · ${cell.points}`),
      button(() => update({ row: null }), { class: "primary" }, "Close"),
    ),
    board,
    el("p", { class: "terms" }, terms.length ? terms : "None in this landscape."),
    cell.bonusReason && el("p", {}, `Bonus: ${cell.bonusReason}`),
    cell.ruling && el("p", { class: "note" }, cell.ruling),
  );
}

function drawPad(data, state, update) {
  const { rows, players } = data;
  const heading = ({ name, winner }) =>
    el("th", { scope: "col", class: winner && "winner" }, el("div", { class: "clipped" }, winner && "★ ", name));
  const line = (row, index) =>
    el(
      "tr",
      { class: !row.cells[0].parts && "sum" },
      el("th", { scope: "row" }, el("div", { class: "row" }, row.symbol && badge(row.symbol), row.label)),
      row.cells.map((cell, seat) =>
        padCell(row, players[seat], cell, () => update({ row: index, seat, part: null })),
      ),
    );
  const rulings = rows.flatMap((row) =>
    row.cells.map(
      (cell, seat) => cell.ruling && el("p", { class: "note" }, `${players[seat].name}, ${row.label}. ${cell.ruling}`),
    ),
  );
  return [
    symbols(data.symbols),
    el("table", {}, el("tr", {}, el("td"), players.map(heading)), rows.map(line)),
    el("div", { class: "root" }, rulings),
    state.row != null && explanation(data, state, update),
  ];
}

export default component(drawPad, ({ players }) => players.length);
