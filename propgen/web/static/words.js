// The book test's word boxes. A typed word is kept by its book, under its place on the page, so
// nothing wipes it, and it never strays into the crib for another book or other dice.

import { listBooksOnForm } from "./books.js";
import { button, element, fill, formatCount, isSame, redraw } from "./dom.js";
import { edit, fields } from "./fields.js";
import { tellWithUndo } from "./notice.js";
import { put } from "./record.js";
import { filesOf, findThing, nameOf, startThing } from "./things.js";
import "./widgets.js";

const result = document.querySelector("#result");
const corrections = fields.get("word"); // the same thing in one field, as 25=door
const listBoxes = () => [...result.querySelectorAll("#words input")];
let shownBooks = []; // the ids of those that the boxes are for, which the form may have left behind

// Boxes that were drawn for no book are for the one that typing has since started.
export function findBookOf(box) {
  const id = shownBooks[box.dataset.column - 1];
  if (id) return findThing(id);
  const [first] = listBooksOnForm();
  return filesOf(first).length ? undefined : first;
}

export const hasWordsWithoutBoxes = () => Boolean(corrections) && !listBoxes().length && listBooksOnForm().some((book) => Object.keys(book?.words ?? {}).length);

// Brings the boxes up to date in place, so that nothing disturbs someone typing in them.
// Returns false if the fresh ones are for other places.
export function updateBoxes(fresh, books) {
  const old = result.querySelector("#words");
  shownBooks = books;
  if (!old || !fresh || describeLayout(old) !== describeLayout(fresh)) return false;
  const hasNewProofs = old.dataset.view !== fresh.dataset.view;
  old.dataset.view = fresh.dataset.view;
  for (const box of fresh.querySelectorAll("input")) {
    const kept = document.getElementById(box.id);
    const [row, freshRow] = [kept.closest("li"), box.closest("li")];
    const [remarks, freshRemarks] = [row, freshRow].map((each) => each.querySelector(".remarks"));
    if (box.hasAttribute("placeholder") || hasNewProofs) kept.placeholder = box.placeholder;
    Object.assign(row.querySelector(".proof")?.dataset ?? {}, freshRow.querySelector(".proof")?.dataset);
    if (remarks.innerHTML === freshRemarks.innerHTML) continue;
    holdHeight(remarks);
    remarks.replaceChildren(...freshRemarks.childNodes);
  }
  return true;
}

function describeLayout(section) {
  const parts = [...section.querySelectorAll("h2, input")];
  return parts.map((part) => (part.dataset.place ?? part.textContent) + part.closest("li")?.className).join();
}

export function showWords() {
  const section = result.querySelector("#words");
  if (!section) return;
  const ids = listBooksOnForm().map((book) => book?.id);
  const columns = [...section.querySelectorAll("ol")].map((list) => [...list.querySelectorAll("input")]);
  const books = columns.map(([box]) => findBookOf(box));
  section.classList.toggle("outdated", !isSame(books.map((book) => book?.id), ids));
  section.querySelectorAll("h3").forEach((heading, index) => books[index] && (heading.textContent = nameOf(books[index])));
  for (const [index, boxes] of columns.entries()) {
    for (const box of boxes) {
      const typed = books[index]?.words[box.dataset.place]?.word;
      const isBeingEmptied = box === document.activeElement && !box.value.trim();
      if (typed || !isBeingEmptied) fill(box, typed ?? box.placeholder);
    }
  }
  const notices = books.flatMap((book, index) => (book ? [...listNotices(book, columns[index])] : []));
  const place = section.querySelector("#other-words");
  redraw(place, notices.map((notice) => notice.textContent), () => {
    if (section.contains(document.activeElement)) holdHeight(place);
    return notices;
  });
}

// Keeps a part from shrinking, so that the boxes below it do not move.
function holdHeight(part) {
  part.style.minHeight = `${part.getBoundingClientRect().height}px`;
}

// Notices of typed words that the boxes do not show, or that were typed before the book had a file.
function* listNotices(book, boxes) {
  const typed = Object.entries(book.words);
  if (filesOf(book).length && typed.some(([, word]) => word.isUnconfirmed)) {
    const drop = () => forgetWords(`Use the words of ${nameOf(book)}`, [book.id], (word) => word.isUnconfirmed);
    const text = `The words that you typed before ${nameOf(book)} had a file stand in place of its own. Any that differ are marked. `;
    yield element("p", {}, text, button("Use the book's own", drop, { className: "offer" }));
  }
  const places = new Set(boxes.map((box) => box.dataset.place));
  const aside = typed.filter(([place]) => !places.has(place)).map(([place, { word }]) => `${word} (page ${parseInt(place)})`);
  if (aside.length) {
    yield element("p", {}, `Put aside for ${nameOf(book)}, until you go back to the dice or the counting that they were typed for: ${aside.join(", ")}.`);
  }
}

function forgetWords(label, ids, isForgotten = () => true) {
  edit(label, () => {
    for (const { words } of ids.map(findThing)) {
      for (const [place, word] of Object.entries(words)) if (isForgotten(word)) delete words[place];
    }
  });
  tellWithUndo("The typed words are cleared.");
}

const matchCorrection = (box) => new RegExp(`(?<![^\\s,;])${box.dataset.key} ?= ?\\S+\\s*`, "g");

// For use inside `edit`. With no word, the box goes back to the one that was read.
// Whichever was edited last wins: the box, or the field of corrections.
export function putWord(box, word, marks = {}) {
  if (!word.trim() && !findBookOf(box)) return;
  const book = findBookOf(box) ?? startThing("book");
  shownBooks[box.dataset.column - 1] = book.id;
  put(book.words, box.dataset.place, word.trim() ? { word, isUnconfirmed: !filesOf(book).length, ...marks } : undefined);
  const [written = ""] = corrections.items;
  if (matchCorrection(box).test(written)) corrections.items = [written.replace(matchCorrection(box), "")];
}

export const nameEdit = (box) => `Change the word on page ${parseInt(box.dataset.place)}`;

// Pasted lines fill one box after another, unless each starts with its page.
function paste(box, lines) {
  const column = listBoxes().filter((each) => each.dataset.column === box.dataset.column);
  const paged = lines.filter(Boolean).map((line) => line.match(/^(\d+)[\s.,:;=]+(.+)/) ?? []);
  const byPage = paged.map(([, page, word]) => [column.find((each) => each.dataset.place.startsWith(`${page} `)), word]);
  const inTurn = lines.map((line, index) => [column[column.indexOf(box) + index], line]).filter(([, line]) => line);
  const words = byPage.every(([target]) => target) ? byPage : inTurn;
  const placed = words.filter(([target]) => target);
  edit("Paste words", () => placed.forEach(([target, word]) => putWord(target, word)));
  placed.at(-1)[0].focus();
  const leftOver = words.length - placed.length;
  tellWithUndo(`${formatCount(placed.length, "word")} pasted.${leftOver ? ` There was no box for the last ${leftOver}.` : ""}`);
}

corrections?.element.addEventListener("input", ({ target }) => {
  const overruled = listBoxes().filter((box) => matchCorrection(box).test(target.value));
  edit(undefined, () => overruled.forEach((box) => delete findBookOf(box)?.words[box.dataset.place]));
});
result.addEventListener("input", ({ target }) => target.dataset.place && edit(nameEdit(target), () => putWord(target, target.value), target));
result.addEventListener("focusout", ({ target }) => target.dataset.place && !target.value && fill(target, target.placeholder));
result.addEventListener("paste", (event) => {
  const lines = event.clipboardData.getData("text").trim().split(/\r\n?|\n/).map((line) => line.trim());
  if (!event.target.dataset.place || lines.length < 2) return;
  event.preventDefault();
  paste(event.target, lines);
});
result.addEventListener("click", ({ target }) => {
  if (target.id === "clear-words") forgetWords("Clear the typed words", listBoxes().flatMap((box) => findBookOf(box)?.id ?? []));
  if (!target.matches("[data-takes]")) return;
  const box = target.closest("li").querySelector("input");
  box.focus({ preventScroll: true });
  edit(nameEdit(box), () => putWord(box, target.dataset.takes || box.value));
});
result.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.dataset.place) return;
  event.preventDefault();
  const boxes = listBoxes();
  const next = boxes[boxes.indexOf(event.target) + 1] ?? result.querySelector("#words [type=submit]");
  next.focus();
  next.select?.();
});
