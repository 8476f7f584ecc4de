// The bar that shows which dice, book, convention and stack are carried from prop to prop.

import { booksIn, forgetEverything, isSame, keepOnMenu, nameOf, put, state, update, watch } from "./state.js";

const chips = [...document.querySelectorAll("#in-use .chip")];
const thingOf = (chip) => JSON.parse(chip.dataset.thing);

// Puts these items in use. A book's title and page offset do not pass to another book.
export function carry(option, items) {
  const before = state.carried[option];
  put(state.carried, option, items);
  const thing = chips.map(thingOf).find((each) => each.options[0].name === option);
  if (before?.length && !isSame(booksIn(before), booksIn(items))) {
    for (const detail of thing?.details ?? []) delete state.carried[detail];
  }
}

// Takes up what a result's link or button carries: new dice, or a ranked book.
export function takeUp(element) {
  update(() => {
    for (const [option, items] of Object.entries(JSON.parse(element.dataset.carries))) {
      carry(option, items);
      for (const item of items) if (item.slot) keepOnMenu(option, item);
    }
  });
}

export function captionOf(items, titles = {}) {
  if (items.length > 1) return `${items.length} photos`;
  return typeof items[0] === "string" ? (titles[items[0]] ?? items[0]) : nameOf(items[0]);
}

function show(chip) {
  const { options, isAlwaysShown } = thingOf(chip);
  const itemsOf = ({ name, usual }) => state.carried[name] ?? usual;
  const applies = ({ onlyWhen }) =>
    options.every((other) => onlyWhen[other.name]?.includes(itemsOf(other)[0]) ?? true);
  const chosen = options.filter(
    (option) => applies(option) && itemsOf(option)[0] && !isSame(itemsOf(option), option.usual),
  );
  const captions = (chosen.length || !isAlwaysShown ? chosen : options).map(
    (option) => (options.length > 1 ? `${option.label}: ` : "") + captionOf(itemsOf(option), option.titles),
  );
  chip.querySelector("a span").textContent = chip.title = captions.join(" · ");
  chip.querySelector("button").hidden = !chosen.length;
  chip.hidden = !captions.length;
}

for (const chip of chips) {
  watch(() => show(chip));
  chip.querySelector("button").addEventListener("click", () => {
    update(() => thingOf(chip).options.forEach(({ name }) => carry(name, undefined)));
  });
}

document.querySelector("#forget").addEventListener("click", () => {
  if (!confirm("Forget your dice, books, typed words and settings, and delete your uploads?")) return;
  forgetEverything().finally(() => location.reload());
});
