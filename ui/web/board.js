// A landscape on screen, from the SVG that ui/board.py draws.

/** The photo as SVG markup. `redraw` is called if it has yet to come from the laptop. */
function photoMarkup(photo, redraw) {
  if (!photo) return "";
  const courier = window.cascadiaCourierInstance;
  if (!courier) withCourier(() => redraw({}));
  const url = courier?.photoUrl(photo.id, () => redraw({}));
  const [width, height] = photo.size;
  return `<image ${url ? `href="${url}"` : ""} width="${width}" height="${height}" preserveAspectRatio="none"/>`;
}

const symbols = (definitions) => picture([0, 0, 1, 1], definitions, "symbols");
const placeIn = (board, key) => board.querySelector(`[data-place="${key}"]`);

function drawBoard({ box, places, photo }, redraw) {
  return picture(box, photoMarkup(photo, redraw) + Object.values(places).join(""), `board ${photo ? "photo" : "map"}`);
}

/** Dim the board, and light up these places. */
function light(board, keys, colour, style = "lit") {
  board.classList.add("dimmed");
  for (const place of keys.map((key) => placeIn(board, key)).filter(Boolean)) {
    if (place.classList.contains("lit")) continue;
    place.classList.add(style);
    place.style.setProperty("--light", colour);
  }
}

/** The middle and the width of polygons given as SVG point lists. */
function extent(pointLists) {
  const points = pointLists.join(" ").split(" ").map((pair) => pair.split(",").map(Number));
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
  const span = (values) => Math.max(...values) - Math.min(...values);
  return { x: middle(xs), y: middle(ys), size: Math.max(span(xs), span(ys)) };
}
