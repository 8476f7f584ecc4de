// Puts in use what a result has made, so that the next prop belongs with this one's files.

import { findComparedDice } from "./fields.js";
import { record, update } from "./record.js";
import { addThing, findByValues, use } from "./things.js";

let draft; // the dice made for the name or title that is still being typed

export const findMadeDice = ({ file }) => findByValues("dice", { set: [file] });

// `made` is from journeys.py. With `isAwaited`, this ends the edit that asked for the dice.
export function useMade(made = {}, { isAwaited = false } = {}) {
  update(isAwaited ? undefined : `Use ${made.dice?.label ?? "this stack"}`, () => {
    if (isAwaited) delete record.using.awaited;
    if (made.stack && !isAwaited) use("stack", made.stack);
    if (!made.dice) return;
    const compared = findComparedDice();
    use("dice", keepDice(made.dice, isAwaited).id);
    if (compared) record.using.compared = compared;
  });
}

// Adds the dice to the user's things. While a name is being typed, each draft replaces the last.
export function keepDice(dice, isDraft) {
  let thing = findMadeDice(dice);
  if (!thing) {
    const earlier = isDraft && record.things[draft];
    const numbersOf = ({ text }) => text.match(/^ +\[.*/gm).join();
    const field = document.activeElement.name;
    const isSameName = earlier && (field === "title" || dice.label.startsWith(earlier.label) || earlier.label.startsWith(dice.label));
    if (isSameName && numbersOf(earlier.values.set[0]) === numbersOf(dice.file)) delete record.things[draft];
    thing = Object.assign(addThing("dice", dice.label, { set: [dice.file] }), { about: dice.about });
    draft = isDraft && ["name", "title"].includes(field) ? thing.id : undefined;
  }
  return thing;
}

document.addEventListener("focusout", () => (draft = undefined));
