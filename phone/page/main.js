// Starts the phone app. Python takes longest, so it sets off before the screens' code has loaded.

import "./site.js";
import { root } from "../../web/dom.js";
import { core } from "./core.js";
import { wasDownloaded } from "./download.js";
import { marks } from "./marks.js";
import { becomeSoleTab } from "./sole_tab.js";
import { loadWords } from "./words.js";

if ("tooOld" in root.dataset) await new Promise(() => {}); // The page has said so.
const hasWords = loadWords();
await becomeSoleTab(core.stop);
marks.start();
if (wasDownloaded()) core.start().catch(() => {}); // The app asks again, and says what went wrong.
const [{ startApp }] = await Promise.all([import("./app.js"), hasWords]);
startApp();
