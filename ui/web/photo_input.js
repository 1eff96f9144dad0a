// Takes photos from the camera or the gallery and makes them small enough to send.

const SEND_UNCHANGED_BYTES = 5e6;
const MOST_BYTES = 45e6;
const LONG_SIDE = 2400;

/** The inputs live outside Streamlit's tree, so no redraw can drop a photo being chosen. */
function photoInputs(onFiles) {
  const input = (attributes) => {
    const node = el("input", { type: "file", hidden: "", ...attributes });
    node.onchange = node.oncancel = () => {
      onFiles([...node.files]);
      node.value = "";
    };
    return document.body.appendChild(node);
  };
  return {
    gallery: input({ id: "gallery", accept: "image/*,.heic,.heif,.avif", multiple: "" }),
    camera: input({ id: "camera", accept: "image/*", capture: "environment" }),
  };
}

async function shrunk(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONG_SIDE / Math.max(image.width, image.height));
  const size = { width: Math.round(image.width * scale), height: Math.round(image.height * scale) };
  const canvas = el("canvas", size);
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high", fillStyle: "#fff" });
  pen.fillRect(0, 0, size.width, size.height);
  pen.drawImage(image, 0, 0, size.width, size.height);
  image.close();
  return (await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92))) ?? file;
}

/** As base64. What the browser cannot decode, such as HEIC, goes whole to the laptop. */
async function photoContent(file) {
  const blob = file.size > SEND_UNCHANGED_BYTES ? await shrunk(file).catch(() => file) : file;
  if (blob.size > MOST_BYTES) {
    throw new Error(`This is not a photo that the browser can shrink, and it is over ${MOST_BYTES / 1e6} MB.`);
  }
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error("The file cannot be read."));
    reader.readAsDataURL(blob);
  });
  return reader.result.split("base64,")[1] ?? "";
}
