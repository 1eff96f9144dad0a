// A camera that a test holds: it shows the picture that it is given, and fails as it is told to.

window.camera = {
  canvas: Object.assign(document.createElement("canvas"), { width: 1080, height: 1440 }),
  picture: null,
  failure: "",
  tracks: [],
  lens: "",
  torch: false,
  buzzes: 0,
  async show(url) {
    const picture = Object.assign(new Image(), { src: url });
    await picture.decode();
    Object.assign(this.canvas, { width: picture.width, height: picture.height });
    this.picture = picture;
    this.paint();
  },
  paint() {
    const pen = this.canvas.getContext("2d");
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    if (this.picture) pen.drawImage(this.picture, 0, 0);
  },
};

navigator.vibrate = () => ++camera.buzzes;
navigator.mediaDevices.enumerateDevices = async () =>
  ["wide", "main"].map((deviceId) => ({ kind: "videoinput", deviceId }));
navigator.mediaDevices.getUserMedia = async ({ video }) => {
  if (camera.failure) throw new DOMException("", camera.failure);
  const stream = camera.canvas.captureStream();
  camera.lens = video.deviceId?.exact ?? "wide";
  camera.tracks.push(
    Object.assign(stream.getVideoTracks()[0], {
      getSettings: () => ({ deviceId: camera.lens }),
      getCapabilities: () => ({ torch: true }),
      applyConstraints: async ({ advanced }) => Object.assign(camera, advanced[0]),
    }),
  );
  for (const delay of [0, 200, 1000]) setTimeout(() => camera.paint(), delay);
  return stream;
};
