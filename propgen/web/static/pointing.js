// Mending a word by pointing at its proof. Python counts the page; this shows that count, and turns
// a click into an ordinary typed word, with which it keeps the rows `switched` and the word `pointed` at.

import { button, element, isSame } from "./dom.js";
import { edit } from "./fields.js";
import { post } from "./server.js";
import { listBookEntries } from "./things.js";
import { findBookOf, nameEdit, putWord } from "./words.js";

const WORD_PIXELS = { least: matchMedia("(pointer: coarse)").matches ? 18 : 10, most: 22 }; // in height
const proofs = new WeakMap();
let queue = Promise.resolve(); // one at a time, so that the crib's own build is not held up

// Only proofs near the window are drawn, since a crib may have hundreds.
const observer = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) Object.assign(proofs.get(target), { isNear: isIntersecting }).show();
}, { rootMargin: "300px" });

export function showProofs() {
  for (const home of document.querySelectorAll("#words .proof")) {
    if (!proofs.has(home)) {
      proofs.set(home, new Proof(home));
      observer.observe(home);
    }
    proofs.get(home).show();
  }
}

class Proof {
  isNear = false;
  #isWhole = false;
  #switched = []; // ahead of the record, while their count is awaited or reaches no word
  #isMending = false; // the next count's word is to be taken
  #typed; // the record's word for this place, as last seen
  #request;
  #count; // the server's answer

  constructor(home) {
    Object.assign(this, { home, box: home.parentNode.querySelector("input") });
    home.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  show() {
    const book = findBookOf(this.box);
    if (!book?.values.book || !this.isNear) return;
    const typed = book.words[this.box.dataset.place];
    if (!isSame(typed, this.#typed)) [this.#typed, this.#switched] = [structuredClone(typed), typed?.switched ?? []];
    const request = [
      ...listBookEntries(book).filter(([field]) => ["book", "page_offset"].includes(field)),
      ["place", this.box.dataset.place],
      ["reading", this.home.dataset.reading],
      ...this.#switched.map((name) => ["switched", name]),
      ...(this.#isWhole ? [["whole", "true"]] : []),
    ];
    if (isSame(request, this.#request)) return this.#ringTaken();
    this.#request = request;
    this.home.ariaBusy = "true";
    queue = queue.then(() => this.#fetch(request));
  }

  async #fetch(request) {
    if (request !== this.#request) return;
    if (!this.isNear && !this.#isMending) {
      [this.#request, this.home.ariaBusy] = [undefined, null]; // it was only scrolled past
      return;
    }
    const count = await post("proofs", request).then((response) => response.json()).catch((error) => ({ error: error.message }));
    if (request !== this.#request || !this.home.isConnected) return;
    this.#count = count;
    this.home.ariaBusy = null;
    this.#draw();
    const switched = this.#switched;
    if (this.#isMending && (count.word || !switched.length)) this.#take(switched.length ? count.word : "", { switched });
    this.#isMending = false;
  }

  #take(word, marks) {
    edit(nameEdit(this.box), () => putWord(this.box, word, marks));
  }

  #switch({ name }) {
    this.#switched = this.#switched.includes(name) ? this.#switched.filter((each) => each !== name) : [...this.#switched, name];
    this.#isMending = true;
    this.show();
  }

  #draw() {
    const { error, picture, rows, word, hasMore } = this.#count;
    const focused = this.home.contains(document.activeElement) && document.activeElement.dataset.id;
    if (error) {
      const retry = () => ((this.#request = undefined), this.show());
      return this.home.replaceChildren(element("p", { className: "help" }, error), button("Try again", retry));
    }
    const sheet = element("div", { className: picture ? "sheet pictured" : "sheet retyped" }, picture && element("img", { ...picture, alt: "" }));
    sheet.append(...rows.map((row) => element(picture ? "div" : "p", {}, ...this.#drawRow(row))));
    const more = button(this.#isWhole ? "Show only the top" : "Show the rest of the page", () => ((this.#isWhole = !this.#isWhole), this.show()));
    more.dataset.id = "more";
    const lack = !word && element("p", { className: "help", role: "status" }, "Counted like this, the page has no word at that place.");
    const paper = element("div", { className: "paper" }, sheet);
    const scrolled = this.home.querySelector(".paper")?.scrollLeft;
    this.home.replaceChildren(...[paper, lack, (hasMore || this.#isWhole) && more].filter(Boolean));
    if (picture) fitWords(sheet, picture, rows);
    this.#ringTaken();
    paper.scrollLeft = scrolled ?? (sheet.querySelector(".taken")?.offsetLeft ?? 0) - paper.clientWidth / 2;
    this.#listButtons().concat(more).find((each) => each.dataset.id === focused)?.focus({ preventScroll: true });
  }

  // A skipped line is one button, since a click on it can only mean that it counts.
  #drawRow(row) {
    const text = row.name.replace(/^\d+ /, "");
    const line = button("", () => this.#switch(row), { className: "line", role: "checkbox", ariaChecked: row.isCounted, ariaLabel: `Count the line “${text}”` });
    line.dataset.id = row.name;
    if (row.box) place(line, row.isCounted ? row.box.with(2, 0) : row.box);
    else if (!row.isCounted) line.append(row.words.map((word) => word.text).join(" ") || text);
    return [line, ...(row.isCounted ? row.words : []).map((word, index) => this.#drawWord(word, `${index} ${row.name}`))];
  }

  #drawWord({ text, box, number, isTaken }, id) {
    const take = () => this.#take(text, { switched: this.#switched, pointed: id });
    const word = button(box ? "" : text, take, { className: "word", ariaLabel: `Take “${text}”`, isCountedTo: isTaken, word: text });
    word.dataset.id = id;
    if (number && number <= this.#count.position) word.dataset.number = number;
    if (number >= this.#count.position && !isTaken) word.classList.add("passed");
    if (box) place(word, box);
    return word;
  }

  // The ring is on the word that was pointed at, or else on the one counted to, unless another was typed.
  #ringTaken() {
    const buttons = this.#listButtons();
    const counted = buttons.find((each) => each.isCountedTo);
    const pointed = buttons.find((each) => each.dataset.id === this.#typed?.pointed);
    const taken = pointed ?? (!this.#typed || this.#typed.word.trim() === counted?.word ? counted : undefined);
    for (const each of buttons) {
      each.classList.toggle("taken", each === taken);
      each.classList.toggle("overruled", each === counted && each !== taken);
      each.ariaCurrent = each === taken ? "true" : null;
      each.tabIndex = each === (taken ?? counted ?? buttons[0]) ? 0 : -1;
    }
  }

  #listButtons = () => [...this.home.querySelectorAll(".sheet button")];

  // The proof is one stop for Tab. Left and right go by words, and up and down by lines.
  #moveFocus(event) {
    const buttons = this.#listButtons();
    const index = buttons.indexOf(event.target);
    const row = event.target.parentNode;
    const next = {
      ArrowLeft: buttons[index - 1],
      ArrowRight: buttons[index + 1],
      ArrowUp: event.target.previousElementSibling ? row.firstElementChild : row.previousElementSibling?.querySelector("button"),
      ArrowDown: row.nextElementSibling?.querySelector("button"),
    };
    if (index < 0 || !(event.key in next)) return;
    event.preventDefault();
    next[event.key]?.focus();
  }
}

function place(part, [left, top, width, height]) {
  for (const [side, share] of Object.entries({ left, top, width, height })) part.style[side] = `${100 * share}%`;
}

// A page is enlarged until a finger can hit its words, even if it must then scroll sideways.
function fitWords(sheet, picture, rows) {
  const heights = rows.flatMap((row) => row.words.map((word) => word.box[3])).sort((one, other) => one - other);
  const widthInWords = picture.width / (picture.height * heights[Math.floor(heights.length / 2)]);
  if (!widthInWords) return;
  sheet.style.minWidth = `${WORD_PIXELS.least * widthInWords}px`;
  sheet.style.maxWidth = `${WORD_PIXELS.most * widthInWords}px`;
}
