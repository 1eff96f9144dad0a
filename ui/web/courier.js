// The phone's end of ui/courier.py: sends the outbox, fetches photos, and shows the banner.

const TICK_MS = 1000;
const SILENCE_MS = 3000;
const SLOW_SILENCE_MS = 12000;
const SLOW_WORK = {
  photo: "Reading the photo…",
  sample: "Reading four sample photos…",
  repair: "Reading the photo again…",
};

/** Should Streamlit stop saying, a silence still tells us, only later. */
const isSocketDown = () =>
  (document.querySelector("[data-test-connection-state]")?.dataset.testConnectionState ?? "CONNECTED") !== "CONNECTED";

class Courier {
  outbox = new Outbox();
  photos = new Map();
  wanted = new Map();
  beat = 0;
  sentAt = 0;
  preparing = 0;

  constructor() {
    this.inputs = photoInputs((files) => this.sendPhotos(files));
    this.outbox.open().then(() => {
      window.cascadiaCourierReady(this);
      setInterval(() => this.tick(), TICK_MS);
      if (this.outbox.requests.length) this.post();
    });
    addEventListener("popstate", () => {
      this.send({ type: "go", to: Object.fromEntries(new URLSearchParams(location.search)) });
    });
  }

  send(request) {
    this.outbox.add({ origin: this.route, ...request });
    this.message = null;
    // A slow request is under way, and sending now would only send it twice.
    if (!this.sentSlow) this.post();
    this.drawBanner();
  }

  pick(source, target) {
    this.target = target;
    this.inputs[source].click();
  }

  async sendPhotos(files) {
    const { origin = this.route, replacing = false } = this.target ?? {};
    this.target = null;
    this.preparing += files.length;
    this.drawBanner();
    for (const [index, file] of files.entries()) {
      try {
        const content = await photoContent(file);
        this.send({ type: "photo", name: file.name, content, origin, replacing: replacing && !index, follows: index > 0 });
      } catch (error) {
        this.message = `${file.name}: ${error.message}`;
      }
      this.preparing -= 1;
      this.drawBanner();
    }
  }

  /** A stored photo's URL. Until it has come: null, and `onArrival` is called when it does. */
  photoUrl(id, onArrival) {
    if (this.photos.has(id)) return this.photos.get(id);
    const isNew = !this.wanted.has(id);
    this.wanted.set(id, onArrival);
    if (isNew && !this.sentSlow) this.post();
    return null;
  }

  /** One photo at a time; and of several chosen together, the rest wait while one needs a hand. */
  nextBatch() {
    const ready = this.outbox.requests.filter(({ follows }) => !(follows && this.route.shot));
    const photo = ready.findIndex(({ type }) => type === "photo");
    return ready.slice(0, photo < 0 ? undefined : photo + 1);
  }

  post() {
    const requests = this.nextBatch();
    this.sentSlow = requests.findLast(({ type }) => type in SLOW_WORK);
    this.sentAt = Date.now();
    this.unansweredSince ??= this.sentAt;
    const wanted = [...this.wanted.keys()];
    this.setStateValue("post", { beat: ++this.beat, shown: this.shown, requests, wanted });
  }

  get patience() {
    return this.sentSlow && !this.isDown ? SLOW_SILENCE_MS : SILENCE_MS;
  }

  tick() {
    if (document.hidden && !this.outbox.requests.length) return;
    const wasDown = this.isDown;
    this.isDown = isSocketDown();
    // What was sent into a dead socket is gone, so there is no answer to wait for.
    if (wasDown && !this.isDown) Object.assign(this, { sentAt: 0, unansweredSince: Date.now() });
    const mayCall = this.unansweredSince == null && !this.sentSlow;
    if (Date.now() - this.sentAt > (mayCall ? TICK_MS / 2 : this.patience)) {
      this.post();
      if (!mayCall) setTimeout(() => this.wake?.(), TICK_MS / 2);
      if (Date.now() - this.unansweredSince > this.patience * 3) this.reloadIfTheLaptopIsUp();
    }
    // Streamlit's own dialog would block the editor, and blame the internet.
    document.querySelector('[role="dialog"] button[aria-label="Close"]')?.click();
    this.drawBanner();
  }

  /** Streamlit may wait a minute before it tries its socket again. The outbox outlives a reload. */
  async reloadIfTheLaptopIsUp() {
    const isUp = await fetch("/_stcore/health").then(({ ok }) => ok, () => false);
    const wouldLoseSomething = this.target || this.preparing || !this.outbox.isSafe;
    if (isUp && this.unansweredSince && !wouldLoseSomething) location.reload();
  }

  receive({ session, beat, done, photos, trouble, message, route }) {
    if (JSON.stringify(route) !== JSON.stringify(this.route)) scroller()?.scrollTo(0, 0);
    // A new session's first run cannot see what we posted.
    const isRestarted = session !== (this.session ?? session);
    Object.assign(this, { session, trouble, route });
    if (beat !== this.answered) Object.assign(this, { answered: beat, unansweredSince: null });
    if (message && message.id !== this.messageId) {
      Object.assign(this, { messageId: message.id, message: message.text });
    }
    const arrived = Object.keys(photos).filter((id) => this.wanted.has(id));
    for (const id of arrived) {
      const bytes = Uint8Array.from(atob(photos[id]), (letter) => letter.charCodeAt(0));
      this.photos.set(id, URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })));
      this.wanted.get(id)();
      this.wanted.delete(id);
    }
    // Every rerun carries our last post, so one with a photo in it must not linger.
    const slow = this.sentSlow;
    this.outbox.remove(done);
    if (isRestarted || (slow ? done.includes(slow.id) : arrived.length)) this.post();
    this.drawBanner();
  }

  drawBanner() {
    const waiting = this.outbox.requests.length;
    const silence = Date.now() - (this.unansweredSince ?? Infinity);
    const slow = this.nextBatch().find(({ type }) => type in SLOW_WORK);
    const dismiss = () => Object.assign(this, { message: null }).drawBanner();
    const banners = [
      this.trouble && el("p", { class: "banner alert" }, this.trouble),
      this.message &&
        button(dismiss, { class: "banner alert" }, el("span", {}, this.message), el("b", {}, "OK")),
    ];
    if (silence > this.patience) {
      const kept = waiting ? ` ${waiting === 1 ? "Your change is" : `Your ${waiting} changes are`} kept on this phone, and will show then.` : "";
      banners.push(el("p", { class: "banner" }, `Waiting for the laptop…${kept}`));
    } else if ((slow || this.preparing) && !this.trouble) {
      banners.push(el("p", { class: "banner" }, SLOW_WORK[slow?.type ?? "photo"], el("progress")));
    }
    patch(this.root, banners.filter(Boolean));
  }
}

export default function ({ parentElement: host, data, setStateValue }) {
  const courier = (window.cascadiaCourierInstance ??= new Courier());
  host.banners ??= host.appendChild(el("div", { class: "root banners", role: "status" }));
  Object.assign(courier, { root: host.banners, setStateValue }).receive(data);
}
