// The entry of a laptop's or a public server's page: the app, with HTTP as its host.

import { start } from "../main.js";
import { startGroups } from "./groups.js";
import { callWithKey, groupOf } from "./keys.js";
import { watchForChanges } from "./watch.js";

startGroups();
start({ call: callWithKey, groupOf }).then(watchForChanges);
