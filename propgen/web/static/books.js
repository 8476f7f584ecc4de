// The fields that choose books. A book owns its file or photos, its title and its words, so a file
// that is chosen makes a new book, unless it is a known one's or the book in use has none yet.

import { button, element, fill, formatCount, isSame, redraw } from "./dom.js";
import { Field, Text, canBeTypeset, edit, fields, findOnForm, nameDice, nameListKey, prop } from "./fields.js";
import { tellWithUndo } from "./notice.js";
import { ThingMenu } from "./pickers.js";
import { put, record, undo } from "./record.js";
import {
  WORD_LISTS, addThing, describe, filesOf, findInUse, findThing, listBookEntries, listBookMarks, listThings, nameOf, titleOf, use,
} from "./things.js";

const TABLE = /\.(csv|tsv|xlsx)$/i;
const listWordListKeys = (book) => Object.keys(book?.values ?? {}).filter((key) => WORD_LISTS.includes(key.split(" ")[0]));

// The crib's books, one for each column. The first may be none.
export const listBooksOnForm = () => [findOnForm("book"), ...(fields.get("also")?.books ?? [])];

// Finds the book whose files are all among these, gives it these, and restores it if it was removed.
function reclaimBook(files) {
  const digests = new Set(files.map((file) => file.digest));
  const isKnown = (book) => filesOf(book).length && filesOf(book).every((file) => digests.has(file.digest));
  const book = Object.values(record.things).filter(isKnown).sort((one, other) => filesOf(other).length - filesOf(one).length)[0];
  if (!book) return undefined;
  book.values.book = files;
  delete book.isRemoved;
  return book;
}

function addBook(files, folder) {
  return addThing("book", files[0].isPhoto ? (folder ?? "Photographed book") : files[0].name, { book: files });
}

// A photo takes the place of one with the same name, unless a phone gives that name to them all.
function addPhotos(book, photos, replaced) {
  const isReplaced = (old) => photos.some((photo) => photo.digest === old.digest || (photo.name === old.name && /\d/.test(old.name)));
  book.values.book = [...filesOf(book).filter((old) => old.ticket !== replaced?.ticket && !isReplaced(old)), ...photos];
}

export class BookPicker extends Field {
  #addPhotos = button("Add photos", () => this.chooseFiles({ isAdding: true }));
  #note = element("p", { className: "unused" });

  constructor(home) {
    super(home);
    const none = this.isRequired ? "Choose one, or add it below" : "No book, or start a new one";
    this.menu = this.find("select") ?? element("select", { name: "which-book", ariaLabel: "Which book" }, new Option(none, ""));
    this.find("label").after(this.menu);
    this.things = new ThingMenu(this.menu, "book", this.#addPhotos);
    this.find(".error").before(this.#note);
  }

  get items() {
    const files = filesOf(findOnForm("book"));
    return files.length ? files : this.usual;
  }

  set items(files) {
    const book = findOnForm("book");
    if (book) put(book.values, "book", files);
  }

  onInput(menu) {
    edit(`Choose ${menu.selectedOptions[0].text}`, () => use("book", findThing(menu.value)?.id));
  }

  // Gives the files to a book, old or new. May return a function that tells the user which.
  take(files, { isAdding, isApart, replaced, folder }) {
    const present = findOnForm("book");
    const [first] = files;
    const isTrial = this.takesOnePhoto && first.isPhoto && files.length === 1;
    const mayJoin = first.isPhoto && filesOf(present)[0]?.isPhoto;
    const retake = (how) => () => (undo(), this.receive(files, { folder, ...how }));
    if (mayJoin && (isAdding || replaced)) return addPhotos(present, files, replaced);
    const known = reclaimBook(files);
    if (known) return use("book", known.id);
    if (mayJoin && files.length === 1 && !(isTrial || isApart || folder)) {
      addPhotos(present, files);
      return () => tellWithUndo(`${first.name} is added to ${nameOf(present)}.`, { "Make it a new book": retake({ isApart: true }) });
    }
    if (present && !filesOf(present).length && !isTrial && !isApart) {
      present.predatesFile = listWordListKeys(present).length > 0;
      present.values.book = files;
      return () => tellWithUndo(`${nameOf(present)} now has a file.`, { "No, it is another book": retake({ isApart: true }) });
    }
    use("book", addBook(files, folder).id);
    if (!mayJoin || isTrial || isApart) return undefined;
    return () => tellWithUndo(`The ${formatCount(files.length, "photo")} are a new book.`, { [`Add them to ${nameOf(present)}`]: retake({ isAdding: true }) });
  }

  listRows = () => filesOf(findOnForm("book"));
  // A book keeps the file that it was made from, or its title and words would pass to the next one.
  mayRemove = (file) => Boolean(file.isPhoto || findOnForm("book").startedBare);

  listEntries() {
    const book = findOnForm("book");
    return [...super.listEntries(), ...(book ? listBookMarks(book) : [])];
  }

  show() {
    const book = findOnForm("book");
    this.things.show(book?.id ?? this.usual[0], (each) => this.name !== "text" || canBeTypeset(each));
    this.menu.hidden = !this.usual.length && !listThings("book").length;
    this.#addPhotos.hidden = !filesOf(book)[0]?.isPhoto;
    put(this.element.dataset, "uses", book && !(this.isRequired && this.isEmpty) ? "book" : undefined);
    const [text, offer] = this.#explainUnused(book);
    redraw(this.#note, text, () => (text ? [text, offer ?? ""] : []));
  }

  #explainUnused(book) {
    const inUse = findInUse("book");
    if (inUse && !book) return [`${nameOf(inUse)} is not used here: only a plain text or an EPUB can be typeset.`];
    if (book && this.isRequired && this.isEmpty) return [`${nameOf(book)} has no file yet. Choose its file or photos.`];
    const aside = listWordListKeys(book).find((key) => fields.has("words") && !key.endsWith(` ${nameDice()}`) && book.values[key][0] !== "");
    if (!aside) return [];
    const [option, dice] = aside.split(" ");
    const whose = { fitted: "fitted dice", none: "any page" }[dice] ?? titleOf("dice", dice);
    const move = () => edit("Use the words with these dice", () => {
      const { values } = findOnForm("book");
      const present = values[nameListKey(option)];
      values[nameListKey(option)] = values[aside];
      put(values, aside, present);
    });
    return [`The “${fields.get(option).label}” that you gave for ${whose} is put aside, since other dice count to other words. `, button("Use it here", move, { className: "offer" })];
  }
}

const splitCorrections = ([text = ""] = []) => text.replace(/ ?= ?/g, "=").match(/\S+/g) ?? [];

// All the books' corrections in one box, in which 2:25=door is kept by the book that is second now.
export class Corrections extends Text {
  get items() {
    const others = this.#listOthers().flatMap((book, index) => splitCorrections(book.values[nameListKey("word")]).map((text) => `${index + 2}:${text}`));
    return [[...splitCorrections(super.items), ...others].join(" ")];
  }

  set items(items) {
    let texts = splitCorrections(items);
    this.#listOthers().forEach((book, index) => {
      const own = texts.filter((text) => text.startsWith(`${index + 2}:`));
      put(book.values, nameListKey("word"), own.length ? [own.map((text) => text.slice(2)).join(" ")] : undefined);
      texts = texts.filter((text) => !own.includes(text));
    });
    super.items = texts.length ? [texts.join(" ")] : undefined;
  }

  #listOthers = () => listBooksOnForm().slice(1);

  listEntries() {
    return super.items.map((text) => [this.name, text]);
  }

  show() {
    const input = this.find("input");
    if (!isSame(splitCorrections([input.value]).sort(), splitCorrections(this.items).sort())) input.value = this.items[0];
  }
}

// The other books of a crib, or those to rank.
export class BookList extends Field {
  #menu = element("select", { name: "which-books", ariaLabel: "Add one of your books" });
  #list = element("ol", { className: "books" });
  isRanking = this.name === "books";

  constructor(home) {
    super(home);
    this.find("label").after(this.#list, this.#menu);
  }

  get books() {
    const first = record.using.book;
    const ids = record.forms[prop]?.[this.name] ?? (this.isRanking && filesOf(findThing(first)).length ? [first] : []);
    return ids.map(findThing).filter((book) => book && (this.isRanking || book.id !== first));
  }

  get items() {
    return this.books.map((book) => book.id);
  }

  set items(ids) {
    put((record.forms[prop] ??= {}), this.name, ids && [...new Set(ids)]);
  }

  onInput(menu) {
    edit(`Add ${menu.selectedOptions[0].text}`, () => (this.items = [...this.items, menu.value]));
  }

  // Each file is a book, and so are all the photos together.
  take(files, { folder }) {
    const photos = files.filter((file) => file.isPhoto);
    const groups = [...files.filter((file) => !file.isPhoto).map((file) => [file]), ...(photos.length ? [photos] : [])];
    const books = groups.map((group) => (TABLE.test(group[0].name) ? this.#findByTable(group) : (reclaimBook(group) ?? addBook(group, folder))));
    this.items = [...this.items, ...books.map((book) => book.id)];
    const first = books.find((book) => !this.isRanking && book.id === record.using.book);
    return first && (() => tellWithUndo(`${nameOf(first)} is already this crib's first book.`));
  }

  #findByTable([table]) {
    const key = nameListKey("words");
    const known = listThings("book").find((book) => book.values[key]?.[0].digest === table.digest);
    return known ?? Object.assign(addThing("book", table.name, { [key]: [table] }), { startedBare: true });
  }

  listRows = () => [];
  listEntries = () => this.books.flatMap((book, index) => listBookEntries(book, nameDice(), `${index + (this.isRanking ? 1 : 2)}.`));
  findInput = (number, option) => this.#list.children[number - 2]?.querySelector(`[data-detail=${option}]`);

  show() {
    const { books, items } = this;
    put(this.element.dataset, "uses", this.isRanking && items.includes(record.using.book) ? "book" : undefined);
    const isOffered = (book) => !items.includes(book.id) && (this.isRanking ? filesOf(book).length : book.id !== record.using.book);
    const offered = listThings("book").filter(isOffered).map((book) => [describe(book), book.id]);
    redraw(this.#menu, offered, () => [["Add one of your books…", ""], ...offered].map((option) => new Option(...option)));
    this.#menu.hidden = !offered.length;
    redraw(this.#list, items, () => books.map((book, index) => this.#drawRow(book.id, index + 2)));
    books.forEach((book, index) => {
      const row = this.#list.children[index];
      row.querySelector("span").textContent = describe(book);
      row.querySelector("button").ariaLabel = `Remove: ${nameOf(book)}`;
      for (const input of row.querySelectorAll("input")) fill(input, book.values[input.dataset.detail]?.[0] ?? "");
    });
  }

  #drawRow(id, number) {
    const remove = () => {
      edit(`Take ${nameOf(findThing(id))} off the list`, () => (this.items = this.items.filter((each) => each !== id)));
      this.find("[type=file]").focus();
    };
    const details = (this.isRanking ? [] : ["title", "page_offset"]).map((option) => {
      const { label } = fields.get(option);
      const input = element("input", { type: "text", ariaLabel: `${label} of book ${number}` });
      input.dataset.detail = option;
      input.oninput = () => edit(`Change “${input.ariaLabel}”`, () => (findThing(id).values[option] = [input.value]), input);
      return element("label", {}, label, input);
    });
    return element("li", {}, element("span"), button("Remove", remove, { title: "Take it off this list. It stays in My things." }), ...details);
  }
}
