// Every player's total. Tapping one opens that player's landscape.

function chip({ seat, name, total, winner, shown, doubts }) {
  const open = () =>
    withCourier((courier) => courier.send({ type: "go", to: { game: courier.route.game, seat } }));
  return button(
    open,
    { class: "chip grow", "aria-pressed": String(shown) },
    el("span", { class: "name clipped" }, name),
    el(
      "span",
      { class: "row" },
      winner && el("span", { class: "star", "aria-label": "winner" }, "★"),
      el("b", { class: "total" }, total ?? "–"),
      doubts > 0 && el("span", { class: "unsure", "aria-label": "has tiles to check" }, "?"),
    ),
  );
}

export default component(({ players, hasRoom }) => {
  const label = players.length > 2 ? "+" : "+ Player";
  const add = button(() => send({ type: "add_player" }), { class: "chip", "aria-label": "Add a player" }, label);
  return [el("div", { class: "row" }, players.map(chip), hasRoom && add)];
});
