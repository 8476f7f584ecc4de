// My things: all of them by kind, to use, rename, remove or restore.

import { button, element, redraw } from "./dom.js";
import { erase, record, update, watch } from "./record.js";
import { describe, listThings, nameOf, use } from "./things.js";
import { Tools } from "./tools.js";

const removed = document.querySelector("#removed");
const listRemoved = () => Object.values(record.things).filter((thing) => thing.isRemoved);

function show() {
  for (const list of document.querySelectorAll("ul[data-kind]")) {
    const things = listThings(list.dataset.kind);
    redraw(list, things.map((thing) => thing.id), () => things.map(drawRow));
    things.forEach((thing, index) => list.children[index].show(thing));
  }
  removed.hidden = !listRemoved().length;
  redraw(removed.querySelector("ul"), listRemoved().map(describe), () => listRemoved().map(drawRemoved));
}

function drawRow({ id, kind }) {
  const caption = element("span");
  const choose = button("", () => update(`Use ${nameOf(record.things[id])}`, () => use(kind, id)));
  const tools = new Tools(choose);
  const show = (thing) => {
    caption.textContent = describe(thing);
    choose.disabled = record.using[kind] === id;
    choose.textContent = choose.disabled ? "In use" : "Use";
    choose.ariaLabel = `${choose.textContent}: ${nameOf(thing)}`;
    tools.show(thing);
  };
  return element("li", { show }, caption, tools.element);
}

function drawRemoved(thing) {
  const restore = () => update(`Restore ${nameOf(thing)}`, () => delete record.things[thing.id].isRemoved);
  return element("li", {}, element("span", {}, describe(thing)), button("Restore", restore, { ariaLabel: `Restore: ${nameOf(thing)}` }));
}

document.querySelector("#delete-removed").onclick = () => {
  if (!confirm("Delete these, with their files? Undo cannot bring them back.")) return;
  erase(() => listRemoved().forEach((thing) => delete record.things[thing.id]));
};

watch(show);
