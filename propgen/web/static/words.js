// The book test's word boxes. A typed word is remembered for its book and its place on the page,
// so nothing wipes it, and it never strays into the crib for another book or other dice.

import { fields, fill } from "./fields.js";
import { captionOf } from "./in-use.js";
import { bookOf, booksIn, isSame, state, update } from "./state.js";

const NO_BOOK = "none"; // words typed with no book stay in the boxes when its file is added
const SET_ASIDE = "aside";
const result = document.querySelector("#result");
const corrections = fields.get("word"); // the same thing in one field, as 25=door
const boxes = () => [...result.querySelectorAll("#words input")];
const placesIn = (book) => state.words[book]?.places ?? {};
let shownBooks = []; // those that the boxes are for, which the form may have left behind

// The crib's books, one for each column.
export function booksOnForm() {
  const [first, others] = ["book", "also"].map((name) => fields.get(name)?.items ?? []);
  const described = (items) =>
    booksIn(items).map((id) => ({ id, name: captionOf(items.filter((item) => bookOf(item) === id)) }));
  return [described(first)[0] ?? { id: NO_BOOK }, ...described(others)];
}

function typedFor(books, column) {
  return { ...(column === 1 && placesIn(NO_BOOK)), ...placesIn(books[column - 1]?.id) };
}

// Every word typed for the form's books, as [column, place, word]. The server picks those that fit.
export function typedWords() {
  const books = corrections ? booksOnForm() : [];
  return books.flatMap((_, index) => Object.entries(typedFor(books, index + 1)).map((word) => [index + 1, ...word]));
}

export const hasWordsWithoutBoxes = () => typedWords().length > 0 && !boxes().length;

function hasBox(column, place) {
  return boxes().some(({ dataset }) => Number(dataset.column) === column && dataset.place === place);
}

// The boxes stay in the page while their places do, so that nothing disturbs someone typing in them.
// Returns whether they could be brought up to date with the fresh ones.
export function keepsBoxes(fresh, books) {
  const old = result.querySelector("#words");
  shownBooks = books;
  if (!old || !fresh || layoutOf(old) !== layoutOf(fresh)) return false;
  const hasNewProofs = old.dataset.view !== fresh.dataset.view;
  old.dataset.view = fresh.dataset.view;
  for (const box of fresh.querySelectorAll("input")) {
    const kept = document.getElementById(box.id);
    const [row, freshRow] = [kept.closest("li"), box.closest("li")];
    const remarks = row.querySelector(".remarks");
    if (box.hasAttribute("placeholder") || hasNewProofs) kept.placeholder = box.placeholder;
    if (hasNewProofs) row.querySelector("img")?.replaceWith(freshRow.querySelector("img"));
    holdHeight(remarks);
    remarks.replaceChildren(...freshRow.querySelector(".remarks").childNodes);
  }
  return true;
}

function layoutOf(section) {
  const parts = [...section.querySelectorAll("h2, h3, input")];
  return parts.map((part) => part.dataset.place ?? part.textContent).join();
}

export function showWords() {
  const ids = (books) => books.map(({ id }) => id);
  result.querySelector("#words")?.classList.toggle("outdated", !isSame(ids(shownBooks), ids(booksOnForm())));
  for (const box of boxes()) {
    const typed = typedFor(shownBooks, Number(box.dataset.column))[box.dataset.place];
    const isBeingEmptied = box === document.activeElement && !box.value.trim();
    if (typed || !isBeingEmptied) fill(box, typed ?? box.placeholder);
  }
  const notices = result.querySelector("#other-words");
  const fresh = notices ? [...otherWords()] : [];
  if (!notices || notices.textContent === fresh.map((each) => each.textContent).join("")) return;
  if (boxes().includes(document.activeElement)) holdHeight(notices);
  notices.replaceChildren(...fresh);
}

// What goes leaves its room behind, so that the boxes below do not move.
function holdHeight(element) {
  element.style.minHeight = `${element.getBoundingClientRect().height}px`;
}

// Typed words that the boxes do not show, or that they show although a book has come since.
function* otherWords() {
  const [book] = shownBooks;
  const count = (id) => Object.keys(placesIn(id)).length;
  if (book.id !== NO_BOOK && count(NO_BOOK)) {
    const text = `The words that you typed with no book stand in place of those in ${book.name}.`;
    yield notice(text, "Use the book's own", () => setAside([{ id: NO_BOOK }]));
  }
  const unplaced = Object.entries(typedFor(shownBooks, 1)).filter(([place]) => !hasBox(1, place));
  if (unplaced.length) {
    const list = unplaced.map(([place, word]) => `${word} (page ${parseInt(place)})`).join(", ");
    yield notice(`Kept for when you go back to the dice or the counting that they were typed for: ${list}.`);
  }
  const latest = Object.keys(state.words).filter(count).at(-1);
  if (latest && latest !== NO_BOOK && !shownBooks.some(({ id }) => id === latest) && !count(book.id)) {
    const text = `The words that you typed for ${state.words[latest].name ?? "a book with no file"} are put aside.`;
    yield notice(text, "Use them here", () => move(latest, book));
  }
}

function notice(text, offer, change) {
  const line = Object.assign(document.createElement("p"), { textContent: `${text} ` });
  const button = { type: "button", className: "offer", textContent: offer, onclick: () => update(change) };
  if (offer) line.append(Object.assign(document.createElement("button"), button));
  return line;
}

// They leave the boxes, but can be had back until others are put aside in their turn.
function setAside(books) {
  if (!books.some(({ id }) => Object.keys(placesIn(id)).length)) return;
  delete state.words[SET_ASIDE];
  for (const { id, name } of books) move(id, { id: SET_ASIDE, name });
}

function move(id, book) {
  const places = placesIn(id);
  delete state.words[id];
  remember(book, places);
}

// The book goes to the end of the record, as the one last typed for.
function remember({ id, name }, places) {
  const earlier = placesIn(id);
  delete state.words[id];
  state.words[id] = { name, places: { ...earlier, ...places } };
}

function forget({ dataset: { column, place } }) {
  delete placesIn(shownBooks[column - 1].id)[place];
  if (column === "1") delete placesIn(NO_BOOK)[place];
}

const correctionFor = (box) => new RegExp(`(?<![^\\s,;])${box.dataset.key} ?= ?\\S+\\s*`, "g");

// Whichever was edited last wins: the box, or the field of corrections.
function type(box) {
  update(() => {
    forget(box);
    if (box.value.trim()) remember(shownBooks[box.dataset.column - 1], { [box.dataset.place]: box.value });
    corrections.items = corrections.items.map((text) => text.replace(correctionFor(box), ""));
  });
}

corrections?.element.addEventListener("input", ({ target }) => {
  update(() => boxes().filter((box) => correctionFor(box).test(target.value)).forEach(forget));
});
result.addEventListener("input", ({ target }) => type(target));
result.addEventListener("focusout", ({ target }) => target.dataset.place && !target.value && fill(target, target.placeholder));
result.addEventListener("click", ({ target }) => {
  if (target.id === "clear-words") update(() => setAside([{ id: NO_BOOK }, shownBooks[0]]));
  if (!target.matches("[data-confirms]")) return;
  const box = target.closest("li").querySelector("input");
  box.focus();
  type(box);
});
result.addEventListener("keydown", (event) => {
  const all = boxes();
  if (event.key !== "Enter" || event.isComposing || !all.includes(event.target)) return;
  event.preventDefault();
  const next = all[all.indexOf(event.target) + 1] ?? result.querySelector("#words [type=submit]");
  next.focus();
  next.select?.();
});
