// Errors and cautions: each stands by its field, and a new one is brought into view.

import { fields, unfold } from "./fields.js";

const general = document.querySelector("#form-error");
let shown = [];
let lasting = []; // those that no build can know of, such as a failed upload

// With `insist`, the first error is brought into view and takes the focus, even if it is not new.
export function showProblems(errors, { cautions = [], insist = false, isLasting = false } = {}) {
  if (isLasting) [lasting, errors] = [errors, []];
  errors = [...lasting, ...errors];
  for (const place of document.querySelectorAll("main .error, .field .caution")) place.replaceChildren();
  for (const input of document.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
  const places = [
    ...errors.map((error) => placeProblem(error, ".error")),
    ...cautions.map((caution) => placeProblem(caution, ".caution")),
  ];
  const messages = [...errors, ...cautions].map(({ message }) => message);
  const takesFocus = insist && errors.length > 0;
  const first = takesFocus ? 0 : messages.findIndex((message) => !shown.includes(message));
  shown = messages;
  if (first >= 0) reveal(places[first], takesFocus);
}

export function dropLastingProblems() {
  lasting = [];
}

function placeProblem({ option, box, message, html }, kind) {
  const field = fields.get(option);
  const home = document.getElementById(box)?.parentNode ?? (field?.applies ? field.element : null);
  const place = home?.querySelector(kind) ?? general;
  const line = place.appendChild(document.createElement("span"));
  if (html) line.innerHTML = html; // escaped by the server
  else line.textContent = message;
  if (home && kind === ".error") findInputIn(home).ariaInvalid = "true";
  unfold(place);
  return place;
}

// Only Download takes the focus, so that an error never interrupts typing.
function reveal(place, takeFocus) {
  if (takeFocus && place !== general) findInputIn(place.parentNode).focus({ preventScroll: true });
  if (place !== general) place.parentNode.scrollIntoView({ block: "nearest" });
  place.scrollIntoView({ block: "nearest" });
}

export function findInputIn(element) {
  const inputs = [...element.querySelectorAll("select, textarea, input:not([type=hidden])")];
  return inputs.find((input) => input === document.activeElement) ?? inputs.find((input) => !input.closest("[hidden]"));
}
