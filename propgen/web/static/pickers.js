// The fields that say which dice, stack, convention or printer the form uses.

import { element, redraw } from "./dom.js";
import { Field, edit, fields, findOnForm, form, isFile, showTyped } from "./fields.js";
import { put, record, update } from "./record.js";
import { KINDS, addThing, describe, findByValues, findDiceId, findThing, listPickedEntries, listThings, nameOf, use } from "./things.js";
import { Tools } from "./tools.js";

// Puts the user's things of one kind at the end of a menu, with the tools for the chosen one below.
export class ThingMenu {
  #yours = element("optgroup", { label: "Yours" });

  constructor(menu, kind, ...moreTools) {
    Object.assign(this, { menu, kind, tools: new Tools(...moreTools) });
    menu.append(this.#yours);
    menu.after(this.tools.element);
  }

  show(chosen, isUsable = () => true) {
    const options = listThings(this.kind).map((thing) => ({ value: thing.id, text: describe(thing), disabled: !isUsable(thing) }));
    redraw(this.#yours, options, () => options.map((option) => element("option", option)));
    this.#yours.hidden = !options.length;
    this.menu.value = chosen ?? "";
    this.tools.show(findThing(chosen));
  }
}

// Dice or a stack: built in, or a file, or typed.
export class Picker extends Field {
  things = new ThingMenu(this.find("select"), this.kind);
  paste = this.find("textarea");
  isCompared = this.kind === "dice" && "designsDice" in form.dataset; // they are only set beside the new ones
  #before; // the id of the thing being typed, and that thing as it was before, if it was

  constructor(home) {
    super(home);
    if (!this.isCompared) home.dataset.uses = this.kind;
    this.paste.addEventListener("blur", () => (this.#before = undefined));
  }

  get chosen() {
    return (this.isCompared ? (record.using.compared ?? findDiceId()) : record.using[this.kind]) ?? this.usual[0];
  }

  set chosen(id) {
    if (this.isCompared) put(record.using, "compared", id);
    else use(this.kind, id);
  }

  get items() {
    return findThing(this.chosen)?.values[this.name] ?? (this.chosen ? [this.chosen] : []);
  }

  set items([item] = []) {
    if (!item || !isFile(item)) this.chosen = item;
    else this.take([item]);
  }

  onInput(input) {
    if (input === this.paste) return edit(`Type “${this.label}”`, () => this.#type(input.value), input);
    this.#before = undefined;
    return edit(`Choose ${input.selectedOptions[0].text}`, () => (this.chosen = input.value));
  }

  // Typing changes only the thing whose text is in the box. Emptying the box leaves it as it was.
  #type(text) {
    const typed = this.#findTyped();
    if (typed && this.#before?.id !== typed.id) this.#before = { id: typed.id, thing: structuredClone(typed) };
    if (text.trim()) {
      if (!typed) this.#before = { id: (this.chosen = addThing(this.kind).id) };
      findThing(this.chosen).values[this.name] = [{ text }];
    } else if (typed) {
      put(record.things, typed.id, this.#before.thing);
      this.chosen = undefined;
    }
  }

  #findTyped() {
    const thing = findThing(this.chosen);
    return thing && !thing.values[this.name][0].name ? thing : undefined;
  }

  take([file]) {
    const values = { [this.name]: [file] };
    const thing = findByValues(this.kind, values) ?? addThing(this.kind, file.name, values);
    delete thing.isRemoved;
    this.chosen = thing.id;
  }

  listRows = () => [];
  listEntries = () => listPickedEntries(this.kind, this.chosen);

  show() {
    this.things.show(this.chosen);
    showTyped(this.paste, this.items[0]);
  }
}

// A convention or a printer. It stands above the first of the fields whose values it keeps.
export class Settings {
  constructor(home) {
    const kind = home.dataset.uses;
    const menu = element("select", { id: `${kind}-menu` }, new Option("Standard, or start a new one", ""));
    const note = element("p", { className: "unused" });
    menu.oninput = () => update(`Choose ${menu.selectedOptions[0].text}`, () => use(kind, menu.value));
    home.querySelector("label").after(menu, note);
    Object.assign(this, { element: home, kind, note, things: new ThingMenu(menu, kind) });
  }

  show() {
    const thing = findOnForm(this.kind);
    this.things.show(thing?.id);
    this.element.classList.toggle("empty", !listThings(this.kind).length);
    const method = KINDS[this.kind].options.find((option) => option.name === "method" && !fields.has("method"));
    const [other] = (method && thing?.values.method?.filter((name) => !method.usual.includes(name))) || [];
    this.note.textContent = other ? `${nameOf(thing)} is for the method “${method.titles[other]}”, which is not used here. This makes the classic one.` : "";
  }
}
