// A whole photo: pick among its landscapes or, with none on offer, tap three tiles.

function numbered(x, y, radius, label) {
  const placing = `translate(${x} ${y}) scale(${radius / 10})`;
  return `<g class="doubt" transform="${placing}"><circle r="10"/><text>${label}</text></g>`;
}

function pickLandscapes({ origin, photo, landscapes, replacing }, state, update) {
  const kept = (state.kept ??= landscapes.flatMap(({ suggested }, index) => (suggested ? [index] : [])));
  const toggle = (index) =>
    update({ kept: kept.includes(index) ? kept.filter((other) => other !== index) : [...kept, index] });
  const marks = landscapes.map(({ outlines }, index) => {
    const { x, y } = extent(outlines);
    const tiles = outlines.map((points) => `<polygon points="${points}"/>`).join("");
    const number = numbered(x, y, Math.max(...photo.size) / 28, index + 1);
    return `<g class="option${kept.includes(index) ? " kept" : ""}" data-index="${index}">${tiles}${number}</g>`;
  });
  const board = picture([0, 0, ...photo.size], photoMarkup(photo, update) + marks.join(""), "board");
  board.onclick = ({ target }) => target.closest(".option") && toggle(Number(target.closest(".option").dataset.index));
  const option = ({ label }, index) =>
    button(
      () => toggle(index),
      { "aria-pressed": String(kept.includes(index)) },
      `${kept.includes(index) ? "✓" : "Skip"} Landscape ${index + 1}: ${label}`,
    );
  const keep = () => send({ type: "keep", landscapes: kept, origin, replacing });
  const label = `Score ${kept.length} ${kept.length === 1 ? "landscape" : "landscapes"}`;
  return [board, landscapes.map(option), button(keep, { class: "primary", disabled: !kept.length }, label)];
}

function tapThreeTiles({ origin, photo, replacing }, state, update) {
  const taps = state.taps ?? [];
  const marks = taps.map(([x, y], index) => numbered(x, y, Math.max(...photo.size) / 70, index + 1));
  const board = picture([0, 0, ...photo.size], photoMarkup(photo, update) + marks.join(""), "board");
  board.onclick = ({ currentTarget, clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM().inverse());
    const tapped = [...(taps.length < 3 ? taps : []), [x, y]];
    if (tapped.length === 3) send({ type: "repair", taps: tapped, origin, replacing });
    update({ taps: tapped });
  };
  return [
    el("p", {}, "Tap the middles of three tiles that all touch each other, and the reader starts again from there."),
    board,
    button(() => update({ taps: [] }), { disabled: !taps.length }, "Clear the taps"),
  ];
}

export default component(
  (data, state, update) => (data.landscapes.length ? pickLandscapes : tapThreeTiles)(data, state, update),
  ({ origin }) => `${origin.shot} ${origin.view}`,
);
