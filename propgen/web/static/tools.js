// The buttons that rename and remove a thing, wherever it is shown.

import { button, element, fill } from "./dom.js";
import { tellWithUndo } from "./notice.js";
import { record, update } from "./record.js";
import { nameOf, removeThing } from "./things.js";

export class Tools {
  #id;
  #box = element("input", { type: "text", maxLength: 60, hidden: true, ariaLabel: "Call it" });
  #rename = button("Rename", () => this.#startRenaming());
  #remove = button("Remove", () => removeWithNotice(this.#id));

  constructor(...others) {
    this.element = element("div", { className: "tools" }, this.#box, this.#rename, ...others, this.#remove);
    this.#box.oninput = () => update("Rename", () => (record.things[this.#id].name = this.#box.value), this.#box);
    this.#box.onblur = () => this.#showBox(false);
    this.#box.onkeydown = (event) => {
      if (!["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault();
      this.#box.blur();
      this.#rename.focus();
    };
  }

  show(thing) {
    this.element.hidden = !thing;
    this.#id = thing?.id;
    if (!thing) return;
    this.#box.placeholder = thing.label;
    fill(this.#box, thing.name ?? "");
    this.#rename.ariaLabel = `Rename: ${nameOf(thing)}`;
    this.#remove.ariaLabel = `Remove: ${nameOf(thing)}`;
  }

  #startRenaming() {
    this.#showBox(true);
    this.#box.select();
    this.#box.focus();
  }

  #showBox(isShown) {
    [this.#box.hidden, this.#rename.hidden] = [!isShown, isShown];
  }
}

function removeWithNotice(id) {
  const name = nameOf(record.things[id]);
  update(`Remove ${name}`, () => removeThing(id));
  tellWithUndo(`${name} is removed. My things can restore it.`);
}
