// The form's fields. Each shows its items from the state, and turns an edit into new items.

import { carry } from "./in-use.js";
import { booksIn, isSame, keepOnMenu, nameOf, put, slotOf, state, update } from "./state.js";

export const form = document.querySelector("#options");
const OWN = "own:"; // starts the value of a menu's entry for one of the user's files
const isFile = (item) => typeof item !== "string";

class Field {
  constructor(element) {
    Object.assign(this, JSON.parse(element.dataset.facts), { element, name: element.dataset.option });
    element.addEventListener("input", ({ target }) => {
      if (target.type !== "file") update(() => (this.items = this.read(target)));
    });
  }

  get items() {
    const tables = this.isCarried ? [state.carried] : this.homes.map((home) => state.forms[home]);
    const stored = tables.map((table) => table?.[this.name]).find(Boolean);
    return stored?.every((item) => this.canShow(item)) ? stored : this.usual;
  }

  set items(items) {
    if (this.isCarried) return carry(this.name, items);
    for (const home of this.homes) delete state.forms[home]?.[this.name];
    put((state.forms[this.homes[0]] ??= {}), this.name, items);
  }

  // Its keys in `state.forms`. What was given with no book still holds once there is one.
  get homes() {
    const { prop } = form.dataset;
    const [book] = this.isOfOneBook ? booksIn(state.carried.book) : [];
    return book ? [`${prop} ${book}`, prop] : [prop];
  }

  // A field that does not apply is neither shown nor sent.
  get applies() {
    return Object.entries(this.onlyWhen).every(
      ([name, values]) => !fields.has(name) || values.includes(fields.get(name).items[0]),
    );
  }

  get isEmpty() {
    return !this.items.some((item) => isFile(item) || item.trim());
  }

  find = (selector) => this.element.querySelector(selector);
  canShow = () => true;
}

class Text extends Field {
  read = (input) => [input.value];
  show = () => fill(this.find("input, textarea"), this.items.join(" "));
}

class Flag extends Field {
  read = (box) => [String(box.checked)];
  show = () => (this.find("[type=checkbox]").checked = this.items[0] === "true");
}

// Ticks are kept in the order in which they were made, which is a set list's running order.
class Ticks extends Field {
  boxes = [...this.element.querySelectorAll("[type=checkbox]")];
  boxFor = (item) => this.boxes.find((box) => box.value === item);
  canShow = (item) => isFile(item) || this.boxFor(item);
  titleOf = (item) => this.boxFor(item).labels[0].textContent;
  read = (box) => [...this.items.filter((item) => item !== box.value), ...(box.checked ? [box.value] : [])];

  show() {
    for (const box of this.boxes) box.checked = this.items.includes(box.value);
  }
}

// Built-in choices, followed by the user's own files, or by a box for another value.
class Menu extends Field {
  menu = this.find("select");
  other = this.find(".other");
  paste = this.find("textarea");
  builtIn = [...this.menu.options].map((option) => option.value).filter(Boolean);
  yours = Object.assign(document.createElement("optgroup"), { label: "Yours" });
  canShow = (item) => isFile(item) || this.other || this.builtIn.includes(item);

  get own() {
    return state.own[this.name] ?? [];
  }

  read(input) {
    if (input === this.paste) return this.typed(input.value);
    if (input === this.menu && input.value.startsWith(OWN)) {
      return this.own.filter((item) => OWN + slotOf(item) === input.value);
    }
    return input.value || this.other ? [input.value] : undefined;
  }

  typed(text) {
    const name = this.paste.dataset.file;
    const item = { name, text, label: `${name.replace(/\.\w+$/, "")}, as typed` };
    if (!text.trim()) return this.discard(item);
    keepOnMenu(this.name, item);
    return [item];
  }

  discard(item) {
    state.own[this.name] = this.own.filter((each) => slotOf(each) !== slotOf(item));
  }

  show() {
    const [item = ""] = this.items;
    const files = new Map([...this.own, item].filter(isFile).map((each) => [OWN + slotOf(each), nameOf(each)]));
    this.yours.replaceChildren(...[...files].map(([value, title]) => new Option(title, value)));
    if (files.size) this.menu.append(this.yours);
    else this.yours.remove();
    this.menu.hidden = !this.builtIn.length && !files.size;
    this.menu.value = isFile(item) ? OWN + slotOf(item) : item;
    if (this.other) {
      this.other.hidden = this.builtIn.includes(item) && this.other !== document.activeElement;
      if (!this.other.hidden) this.menu.value = "";
      fill(this.other, this.other.hidden ? "" : item);
    }
    if (this.paste && (item.text || this.paste.value.trim())) fill(this.paste, item.text ?? "");
    if (item.text && !item.slot) this.paste.closest("details").open = true;
  }
}

// It holds nothing but uploads, which files.js lists.
class Files extends Field {
  show() {}
}

const WIDGETS = { text: Text, flag: Flag, ticks: Ticks, order: Ticks, menu: Menu, files: Files };

export const fields = new Map(
  [...form.querySelectorAll(".field")].map((element) => [
    element.dataset.option,
    new WIDGETS[JSON.parse(element.dataset.facts).widget](element),
  ]),
);

export function showFields() {
  for (const field of fields.values()) {
    field.element.hidden = !field.applies;
    field.show();
  }
}

// Nothing that shapes the files may lie folded away unseen.
export function unfoldChanged() {
  for (const field of fields.values()) {
    if (field.applies && !field.isEmpty && !isSame(field.items, field.usual)) unfold(field.element);
  }
}

export function unfold(element) {
  element.closest("#more")?.setAttribute("open", "");
}

// The options as [name, item] pairs, in order.
export function entries() {
  const sent = [...fields.values()].filter((field) => field.applies);
  return sent.flatMap((field) => field.items.map((item) => [field.name, item]));
}

// Setting a value moves the caret, even if the value is the same.
export function fill(input, text) {
  if (input.value !== text) input.value = text;
}
