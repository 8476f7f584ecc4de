// The stage: the latest result, how far the next has got, and what became of a download.

import { findMadeDice } from "./made.js";
import { showProofs } from "./pointing.js";
import { put, record } from "./record.js";
import { showWords, updateBoxes } from "./words.js";

const result = document.querySelector("#result");
const working = document.querySelector("#working");

// What the result on show has `made`, until it goes stale, and the URL at which to `check` that it is kept.
export const shown = {};

export function showResult({ html, made, check }, books) {
  Object.assign(shown, { made, check });
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content; // escaped by the server
  const focused = document.activeElement.id;
  const wasOpen = result.querySelector(".equivalents")?.open;
  holdReport(fresh);
  if (updateBoxes(fresh.querySelector("#words"), books)) {
    for (const part of [...fresh.children]) if (part.id !== "words") document.getElementById(part.id).replaceWith(part);
  } else {
    result.replaceChildren(fresh);
  }
  result.classList.remove("stale");
  result.querySelector(".equivalents")?.toggleAttribute("open", Boolean(wasOpen));
  document.getElementById(focused)?.focus({ preventScroll: true });
  showRecordInResult();
}

// While only words are being corrected, the warnings above them keep their height, so no box moves.
function holdReport(fresh) {
  const [oldWords, newWords] = [result, fresh].map((root) => root.querySelector("#report + #words"));
  if (!oldWords || oldWords.dataset.view !== newWords?.dataset.view) return;
  const { height } = oldWords.previousElementSibling.getBoundingClientRect();
  newWords.previousElementSibling.style.height = `${height}px`;
}

// The result is no longer what the form says, so none of its links may lead anywhere.
export function markStale() {
  result.classList.add("stale");
  for (const link of result.querySelectorAll("#output a, #onward a")) link.removeAttribute("href");
  delete shown.made;
}

export function showRecordInResult() {
  showWords();
  showProofs();
  const button = result.querySelector("#use-dice");
  if (!button || !shown.made) return;
  button.disabled = Boolean(record.using.dice) && findMadeDice(shown.made.dice)?.id === record.using.dice;
  button.textContent = button.disabled ? "In use" : "Use these dice";
  put(button.dataset, "uses", button.disabled ? "dice" : undefined);
}

// Shows the progress bar, or with no progress hides it.
export function showProgress(progress) {
  working.hidden = !progress;
  if (!progress) return;
  const bar = working.querySelector("progress");
  working.querySelector("span").textContent = `${progress.label}…`;
  if (progress.done < progress.total) bar.value = progress.done / progress.total;
  else bar.removeAttribute("value");
}

export function showDelivery(text) {
  document.querySelector("#delivery").textContent = text;
}
