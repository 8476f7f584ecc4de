// What every page has: the bar of things in use, Undo, Save my work, Open and Forget everything.

import { button, byId, element, redraw } from "./dom.js";
import { tell, tellWithUndo } from "./notice.js";
import { record, redo, storage, undo, update, watch } from "./record.js";
import { forgetEverything, openWork, saveUrl, saveWork } from "./saving.js";
import { locate } from "./server.js";
import { KINDS, USUAL_DICE, describe, findInUse, titleOf, use } from "./things.js";

// Draws the bar. A page says which kinds it uses, and where they are chosen, with `data-uses`.
export function showBar() {
  const users = [...document.querySelectorAll("[data-uses]")].filter((user) => !user.closest("[hidden]"));
  const usesAll = !users.length && !byId("options"); // as the gallery does
  const chips = Object.keys(KINDS).flatMap((kind) => {
    const thing = findInUse(kind);
    const id = record.using[kind] ?? (kind === "dice" ? USUAL_DICE : undefined);
    const user = users.find((each) => each.dataset.uses.split(" ").includes(kind));
    const isUsed = Boolean(user) || usesAll;
    const standsByNewDice = kind === "dice" && byId("use-dice"); // which are on show, but not in use
    if (!id || !(isUsed || standsByNewDice || record.using[kind])) return [];
    const href = user?.id ? `#${user.id}` : locate("things");
    return { kind, href, isUsed, caption: thing && isUsed ? describe(thing) : titleOf(kind, id), isChosen: kind in record.using };
  });
  redraw(byId("in-use"), chips, () => drawChips(chips));
  const label = record.history.at(-1)?.label;
  Object.assign(byId("undo"), { disabled: !label, title: label ?? "" });
  byId("redo").hidden = !record.undone;
  byId("not-kept").hidden = !storage.isFailing;
}

function drawChips(chips) {
  const used = chips.filter((chip) => chip.isUsed).map(drawChip);
  const idle = chips.filter((chip) => !chip.isUsed).map((chip) => chip.caption);
  return [
    ...(used.length ? [element("span", { className: "eyebrow" }, "In use"), ...used] : []),
    ...(idle.length ? [element("p", { className: "idle" }, `Not used here: ${idle.join(" · ")}`)] : []),
  ];
}

function drawChip({ kind, href, caption, isChosen }) {
  const { label } = KINDS[kind];
  const stop = () => update(`Stop using ${caption}`, () => use(kind));
  const chip = element(
    "span",
    { className: "chip", title: caption },
    element("a", { href }, element("b", {}, label), " ", element("span", {}, caption)),
    isChosen && button("×", stop, { className: "", ariaLabel: `Stop using: ${label}`, title: "Stop using this. It stays in My things." }),
  );
  chip.dataset.kind = kind;
  return chip;
}

export function openAndTell(file) {
  openWork(file).then(tellWithUndo, (error) => tell(error.message));
}

byId("undo").onclick = () => {
  undo();
  if (record.undone) tell(`Undone: ${record.undone.label}.`);
};
byId("redo").onclick = redo;
byId("save-work").onclick = () => saveWork().then(tell, (error) => tell(`Nothing was saved. ${error.message}`));
// Made on demand, so that a form's own file inputs are the only ones in the page.
byId("open-work").onclick = () => element("input", { type: "file", onchange: ({ target }) => openAndTell(target.files[0]) }).click();
byId("forget").onclick = () => {
  if (confirm("Forget all your things, typed words and settings, and delete your files? This cannot be undone.")) {
    forgetEverything().finally(() => location.reload());
  }
};
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-saves]");
  if (!link) return;
  event.preventDefault();
  saveUrl(link.href).catch((error) => tell(error.message));
});

watch(showBar);
