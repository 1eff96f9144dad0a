// The browser turns the score sheet into a PNG, since it has fonts for every script.

const SHARPNESS = 2;

async function download({ svg, name }) {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = el("canvas", { width: image.width * SHARPNESS, height: image.height * SHARPNESS });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => el("a", { href: URL.createObjectURL(png), download: name }).click());
}

export default component((data) => [button(() => download(data), {}, "Score sheet picture")]);
