// The form's plain fields. Each shows its items from the record, and turns an edit into new items.
// A value is kept by a thing in use, or is a preference, or else is this form's own.

import { element, fill, isSame } from "./dom.js";
import { put, record, update } from "./record.js";
import { WORD_LISTS, filesOf, findDiceId, findInUse, startThing } from "./things.js";

export const form = document.querySelector("#options");
export const fields = new Map();
export const { prop } = form.dataset;
export const isFile = (item) => typeof item !== "string";
const isTicked = (name) => fields.get(name)?.items[0] === "true";
const makesDice = () => "designsDice" in form.dataset || isTicked("fit");
// On a form that designs dice, the id of the old ones that are set beside them.
export const findComparedDice = () => fields.get("set")?.isCompared && fields.get("set").chosen;

// Makes a change from this form. If the form makes dice, they go into use as soon as they are made.
export function edit(label, change, input) {
  return update(label, () => {
    const result = change();
    if (makesDice()) record.using.awaited = prop;
    return result;
  }, input);
}

// The thing in use, unless this form cannot use it.
export function findOnForm(kind) {
  const thing = findInUse(kind);
  return kind === "book" && fields.has("text") && !canBeTypeset(thing) ? undefined : thing;
}

export const canBeTypeset = (book) => filesOf(book).some((file) => !file.isPhoto && !/\.pdf$/i.test(file.name));

// A book keeps a word list under the dice that it is right for. These are this form's.
export const nameDice = () => (makesDice() ? "fitted" : isTicked("any_page") ? "none" : findDiceId());
export const nameListKey = (option) => `${option} ${nameDice()}`;

export class Field {
  constructor(home) {
    Object.assign(this, JSON.parse(home.dataset.facts), { element: home, name: home.dataset.option });
    home.addEventListener("input", ({ target }) => target.name && target.type !== "file" && this.onInput(target));
  }

  onInput(input) {
    const isTyping = input.matches("textarea, [type=text]");
    edit(`Change “${this.label}”`, () => this.choose(this.read(input)), isTyping && input);
  }

  // Sets the items. A preset also resets the fields that would override it.
  choose(items) {
    this.items = items;
    for (const name of this.resets) fields.get(name)?.choose(undefined);
  }

  get items() {
    const stored = this.#findTable()?.[this.#key];
    return stored?.every((item) => this.canShow(item)) ? stored : this.usual;
  }

  set items(items) {
    if (!items && !this.#findTable()) return;
    put(this.#findTable() ?? (this.#isOfThing ? startThing(this.kind).values : (record.forms[prop] = {})), this.#key, items);
  }

  get #isOfThing() {
    return this.kind && (findOnForm(this.kind) || !this.suitsBuiltIn);
  }

  get #key() {
    return WORD_LISTS.includes(this.name) ? nameListKey(this.name) : this.name;
  }

  #findTable() {
    if (this.isPreference) return record.preferences;
    return this.#isOfThing ? findOnForm(this.kind)?.values : record.forms[prop];
  }

  // A field that does not apply is neither shown nor sent.
  get applies() {
    return Object.entries(this.onlyWhen).every(
      ([name, values]) => !fields.has(name) || values.includes(fields.get(name).items[0] ?? ""),
    );
  }

  get isEmpty() {
    return !this.items.some((item) => isFile(item) || item.trim());
  }

  // What the request has for it, as [field, item] pairs.
  listEntries() {
    return this.items.map((item) => [this.name, item]);
  }

  // The rows that files.js lists under it.
  listRows() {
    return this.items.filter((item) => item.name);
  }

  // Takes the files that were chosen for it.
  take(files) {
    this.choose(files.slice(0, 1));
  }

  find = (selector) => this.element.querySelector(selector);

  // Whether a stored item is still one of the field's choices.
  canShow() {
    return true;
  }

  show() {}
}

export class Text extends Field {
  read = (input) => [input.value];

  show() {
    fill(this.find("input, textarea"), this.items.join(" "));
  }
}

export class Flag extends Field {
  read = (box) => [String(box.checked)];
  show = () => (this.find("[type=checkbox]").checked = this.items[0] === "true");
}

// Ticks are kept in the order in which they were made, which is a set list's running order.
export class Ticks extends Field {
  boxes = [...this.element.querySelectorAll("[type=checkbox]")];
  findBox = (item) => this.boxes.find((box) => box.value === item);
  canShow = (item) => isFile(item) || this.findBox(item);
  titleOf = (item) => this.findBox(item).labels[0].textContent;
  read = (box) => [...this.items.filter((item) => item !== box.value), ...(box.checked ? [box.value] : [])];
  listRows = () => this.items;

  // A file takes the place of its earlier version.
  take(files) {
    const items = this.items.map((item) => files.find((file) => file.name === item.name) ?? item);
    this.items = [...new Set([...items, ...files])];
  }

  show() {
    for (const box of this.boxes) box.checked = this.items.includes(box.value);
  }
}

// Built-in choices, followed by the user's own file, or by a box for another value.
export class Menu extends Field {
  menu = this.find("select");
  other = this.find(".other");
  paste = this.find("textarea");
  builtIn = [...this.menu.options].map((option) => option.value).filter(Boolean);
  own = element("option", { value: "own:" });
  canShow = (item) => isFile(item) || this.other || this.builtIn.includes(item);

  read(input) {
    if (input === this.paste) return input.value.trim() ? [{ text: input.value }] : undefined;
    return input.value || this.other ? [input.value] : undefined;
  }

  show() {
    const [item = ""] = this.items;
    if (isFile(item)) this.menu.append(Object.assign(this.own, { text: item.name ?? "As typed" }));
    else this.own.remove();
    this.menu.hidden = !this.builtIn.length;
    this.menu.value = isFile(item) ? this.own.value : item;
    if (this.other) {
      this.other.hidden = this.builtIn.includes(item) && this.other !== document.activeElement;
      if (!this.other.hidden) this.menu.value = "";
      fill(this.other, this.other.hidden ? "" : item);
    }
    if (this.paste) showTyped(this.paste, item);
  }
}

export function showTyped(box, item) {
  const text = (!item?.name && item?.text) || "";
  if (text || box.value.trim()) fill(box, text);
  if (text) box.closest("details").open = true;
}

export function showFields() {
  for (const field of fields.values()) {
    field.element.hidden = !field.applies;
    field.show();
  }
}

// Opens More options if a field there is changed, so that nothing shapes the files unseen.
export function unfoldChanged() {
  for (const field of fields.values()) {
    if (field.applies && !field.isEmpty && !isSame(field.items, field.usual)) unfold(field.element);
  }
}

export function unfold(part) {
  part.closest("#more")?.setAttribute("open", "");
}

export const listFormEntries = () => [...fields.values()].filter((field) => field.applies).flatMap((field) => field.listEntries());
