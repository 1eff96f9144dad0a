// The player asked for the result before the questions, so the last answer leads straight to it.

import { all, onTap, whenever } from "./dom.js";

let hasAnswered = false;

onTap(".questions main button[data-command]", () => {
  hasAnswered = true;
});

whenever("page", () => {
  const [finish] = hasAnswered ? all("[data-all-answered]") : [];
  if (finish || !all(".questions").length) hasAnswered = false;
  finish?.click();
});
