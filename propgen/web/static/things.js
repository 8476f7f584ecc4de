// The user's things. Each has an id, a kind from things.py, and the `values` of that kind's options.
//
//   label, name   what it was first called, which no other of its kind is, and the user's name for it
//   about         a few words that tell it from others
//   isRemoved     it is off every menu, until it is restored
//   words         of a book: {place: {word, isUnconfirmed}}, as typed in the boxes; pointing.js adds to them
//   startedBare   the book began with no file
//   predatesFile  its word lists were given before its file was
//
// The functions that change things are for use inside `update`.

import { formatCount, isSame } from "./dom.js";
import { put, record } from "./record.js";

export const app = JSON.parse(document.querySelector("#app").textContent);
export const KINDS = Object.fromEntries(app.kinds.map((kind) => [kind.name, kind]));
export const USUAL_DICE = KINDS.dice.options[0].usual[0];
// These give words by page alone, so a book keeps them under the dice that they were given for.
export const WORD_LISTS = ["words", "word"];
const PICKED_BY = { dice: "set", stack: "stack" }; // the option that names each

export const findThing = (id) => (record.things[id]?.isRemoved ? undefined : record.things[id]);
export const findInUse = (kind) => findThing(record.using[kind]);
export const findDiceId = () => record.using.dice ?? USUAL_DICE;
export const listThings = (kind) => Object.values(record.things).filter((thing) => thing.kind === kind && !thing.isRemoved);
export const filesOf = (book) => book?.values.book ?? [];
export const nameOf = (thing) => thing.name?.trim() || thing.values.title?.[0].trim() || thing.label;

export function addThing(kind, label = KINDS[kind].newName, values = {}) {
  const taken = Object.values(record.things).filter((thing) => thing.kind === kind).flatMap((thing) => [thing.label, thing.name]);
  let unique = label;
  for (let number = 2; taken.includes(unique); number += 1) unique = `${label} ${number}`;
  const id = `${kind}:${makeTicket().slice(0, 12)}`;
  return (record.things[id] = { id, kind, label: unique, values, ...(kind === "book" && { words: {} }) });
}

// Adds an empty thing, and puts it in use.
export function startThing(kind) {
  const thing = addThing(kind);
  if (kind === "book") thing.startedBare = true;
  use(kind, thing.id);
  return thing;
}

// Puts a thing in use. With no id, the forms go back to their defaults.
export function use(kind, id) {
  put(record.using, kind, id || undefined);
  if (record.things[id]) delete record.things[id].isRemoved;
  if (kind !== "dice") return;
  delete record.using.compared; // Book fit's old dice
  delete record.using.awaited; // the form whose new dice go into use once they are made
}

export function removeThing(id) {
  record.things[id].isRemoved = true;
  for (const [role, used] of Object.entries(record.using)) if (used === id) delete record.using[role];
}

export function findByValues(kind, values) {
  return Object.values(record.things).find((thing) => thing.kind === kind && isSame(thing.values, values));
}

export function makeTicket() {
  return crypto.randomUUID().replaceAll("-", "");
}

// A thing's name, and what tells it from the others on a menu.
export function describe(thing) {
  const details = thing.kind === "book" ? listBookDetails(thing) : thing.about ? [thing.about] : listSettings(thing);
  return nameOf(thing) + (details.length ? ` (${details.join(" · ")})` : "");
}

// The name of a thing, or of a built-in set or stack.
export function titleOf(kind, id) {
  return record.things[id] ? nameOf(record.things[id]) : (KINDS[kind].options[0].titles[id] ?? id);
}

function listBookDetails(book) {
  const files = filesOf(book);
  if (!files.length) return ["no file"];
  if (files[0].isPhoto) return [formatCount(files.length, "photo")];
  return [book.startedBare ? files[0].name : book.label].filter((name) => name !== nameOf(book));
}

function listSettings({ kind, values }) {
  const { options } = KINDS[kind];
  if (options.length === 1) return [];
  const applies = ({ onlyWhen }) => Object.entries(onlyWhen).every(([name, held]) => !values[name] || held.includes(values[name][0]));
  return options
    .filter((option) => values[option.name]?.[0] && !isSame(values[option.name], option.usual) && applies(option))
    .map(({ name, label, titles }) => `${label}: ${values[name][0].name ?? titles[values[name][0]] ?? values[name][0]}`);
}

// The request's [field, item] pairs for the things in use of these kinds, and for the preferences.
export function listEntriesInUse(...kinds) {
  const { rule, letters, ...others } = record.preferences;
  const preferences = flattenValues({ ...others, rule, letters: rule?.[0] === "long-word" ? letters : undefined });
  return [...preferences, ...kinds.flatMap((kind) => {
    const thing = findInUse(kind);
    if (kind === "book") return thing ? [...listBookEntries(thing, findDiceId()), ["typed", listTypedWords([thing])]] : [];
    if (kind in PICKED_BY) return listPickedEntries(kind, record.using[kind]);
    const { method = ["classic"] } = thing?.values ?? {};
    return flattenValues(method[0] === "classic" ? (thing?.values ?? {}) : { method });
  })];
}

export function listPickedEntries(kind, id) {
  const option = PICKED_BY[kind];
  const thing = findThing(id);
  if (!thing) return id && !record.things[id] ? [[option, id]] : [];
  const name = kind === "stack" ? nameOf(thing) : (thing.name ?? "");
  return [...flattenValues(thing.values), [`${option}-name`, name]];
}

// A book's [field, item] pairs. `prefix` is for one in a list, whose fields go by its number.
export function listBookEntries(book, dice, prefix = "") {
  const { book: files, title, edition, page_offset } = book.values;
  const lists = Object.fromEntries(WORD_LISTS.map((option) => [option, book.values[`${option} ${dice}`]]));
  const entries = [...flattenValues({ book: files, title, edition, page_offset, ...lists }), ...listBookMarks(book)];
  return entries.map(([field, item]) => [prefix + field, item]);
}

export const listBookMarks = (book) => [["book-name", nameOf(book)], ...(book.predatesFile ? [["book-predates", "true"]] : [])];

// Every word typed for a crib's books. The server picks those that fit its dice and its rule.
export function listTypedWords(books) {
  const words = books.flatMap((book, index) =>
    Object.entries(book?.words ?? {}).map(([place, { word, isUnconfirmed }]) => [index + 1, place, word, ...(isUnconfirmed ? ["unconfirmed"] : [])]),
  );
  return JSON.stringify(words);
}

function flattenValues(values) {
  return Object.entries(values).flatMap(([option, items = []]) => items.map((item) => [option, item]));
}
