// The strip at the foot of the window that says what Python is doing.

import { say } from "../../../static/dom.js";

const strip = document.getElementById("lg-python");
const [line, bar, button] = strip.children;

// With no words it goes away.
export function showStatus(words = "", { share, label, onClick } = {}) {
  strip.hidden = !words;
  say(line, words);
  bar.hidden = share === undefined;
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
  Object.assign(button, { hidden: !label, onclick: onClick });
  say(button, label);
}
