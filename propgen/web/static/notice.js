// A line at the foot of the window that says what has just been done, and how to take it back.

import { button, element } from "./dom.js";
import { record, undo, watch } from "./record.js";

const notice = document.querySelector("#notice");
const SHOWN_MS = 15_000;
let step; // the latest one when it was shown; after another, its buttons would undo the wrong thing
let timer;

// `offers` are buttons, as {text: action}.
export function tell(text, offers = {}) {
  const buttons = Object.entries(offers).map(([title, act]) => button(title, () => (hide(), act()), { className: "offer" }));
  notice.replaceChildren(element("span", {}, text), ...buttons, button("×", hide, { ariaLabel: "Close this notice" }));
  step = record.history.at(-1)?.id;
  clearTimeout(timer);
  timer = setTimeout(() => notice.contains(document.activeElement) || hide(), SHOWN_MS);
}

export const tellWithUndo = (text, offers) => tell(text, { ...offers, "Undo that": undo });

const hide = () => notice.replaceChildren();

watch(() => step !== record.history.at(-1)?.id && hide());
