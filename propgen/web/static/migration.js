// Brings across the first record, which had no version key and kept options in place of things:
//
//   carried  {option: items}               one value for every prop that had the option
//   forms    {prop: {option: items}}       and under "prop digest", one book's corrections and list
//   own      {option: items}               the user's dice, stacks and lists, which stayed on the menu
//   words    {digest: {name, places}}      typed words; "none" had no book, and "aside" was cleared
//
// The lists of options here are as they were then, and must not follow things.py.

import { isSame } from "./dom.js";

const PREFERENCES = ["paper", "language", "rule", "letters"];
const CONVENTION = ["method", "convention", "compare", "suits", "ace", "indicator", "orders"];
const PRINTER = ["printer", "size", "depth", "edges", "supports", "clearance", "fillet", "font", "digit_height"];
const DUPLEX = ["sides", "offset_x", "offset_y"];
const TYPESET = ["title", "author", "start", "blurb", "imprint"];
const CARD_FORMS = ["dice-card", "cheney-cards", "stack-crib", "deck-print", "routine-cards", "calibrate"];

export function migrate({ carried = {}, forms = {}, own = {}, words = {} }) {
  const record = { things: {}, using: {}, preferences: takeOut(carried, PREFERENCES), forms };
  const add = (kind, label, values, more) => {
    const id = `${kind}:${Object.keys(record.things).length}`;
    const namesakes = Object.values(record.things).filter((thing) => thing.label.startsWith(label)).length;
    return (record.things[id] = { id, kind, label: namesakes ? `${label} ${namesakes + 1}` : label, values, ...more });
  };
  moveFiles(record, add, "dice", "set", carried, own);
  moveFiles(record, add, "stack", "stack", carried, own);
  moveSettings(record, add, "convention", "My convention", [carried], CONVENTION);
  for (const file of own.convention ?? []) add("convention", file.name, { convention: [file] });
  moveSettings(record, add, "printer", "My 3D printer", [forms["dice-model"], forms.calibrate], PRINTER);
  moveSettings(record, add, "duplex", "My printer", CARD_FORMS.map((prop) => forms[prop]), DUPLEX);
  moveBooks(record, add, carried, own, words);
  (forms["book-typeset"] ??= {}).setting = ["classic"]; // the only one that there was
  return record;
}

// Removes these options from the table, and returns those that it had.
function takeOut(table = {}, options) {
  const taken = options.filter((option) => table[option]).map((option) => [option, table[option]]);
  for (const option of options) delete table[option];
  return Object.fromEntries(taken);
}

function convertItem({ ticket, name, digest, isPhoto, text, slot }) {
  if (ticket) return { ticket, name, digest, isPhoto };
  return slot ? { name, text } : { text };
}

function moveFiles(record, add, kind, option, carried, own) {
  const compared = takeOut(record.forms["book-fit"], [option])[option]?.[0];
  const chosen = [[kind, carried[option]?.[0]], ["compared", compared]].filter(([, item]) => item);
  const items = [...(own[option] ?? []), ...chosen.map(([, item]) => item)].filter((item) => item.name);
  const ids = new Map(items.map((item) => [JSON.stringify(item)]));
  for (const key of ids.keys()) {
    const item = JSON.parse(key);
    const [, name, about] = item.slot ? item.label.match(/^(.*) \((.*)\)$/s) : [];
    const label = name ?? (item.text ? item.name.replace(/\.txt$/, "") : item.name);
    ids.set(key, add(kind, label, { [option]: [convertItem(item)] }, { about }).id);
  }
  for (const [role, item] of chosen) record.using[role] = ids.get(JSON.stringify(item)) ?? item;
}

// Each form had settings of its own. Those that differ become different things, and the first is used.
function moveSettings(record, add, kind, label, tables, options) {
  const things = [];
  for (const values of tables.map((table) => takeOut(table, options))) {
    if (!Object.keys(values).length) continue;
    const agrees = (thing) => Object.keys(values).every((key) => isSame(thing.values[key] ?? values[key], values[key]));
    if (!things.some(agrees)) things.push(add(kind, label, {}));
    Object.assign(things.find(agrees).values, values);
  }
  if (things.length) record.using[kind] = things[0].id;
}

function moveBooks(record, add, carried, own, words) {
  const { forms } = record;
  const byDigest = new Map();
  const dice = record.using.dice ?? "heath";
  // Of a book that was no longer on a form, only the digest is left, by which it is known if chosen again.
  const findBook = (digest, files) => {
    const name = files?.[0].name ?? words[digest]?.name ?? "An earlier book";
    const book = files ?? [{ ticket: digest.padEnd(32, "0"), name, digest, isPhoto: false }];
    if (!byDigest.has(digest)) byDigest.set(digest, add("book", book[0].isPhoto ? "Photographed book" : name, { book }, { words: {} }));
    return byDigest.get(digest);
  };
  const findBooks = (files = []) => [...Map.groupBy(files, (file) => file.book ?? file.digest)].map((pair) => findBook(...pair));
  const addBareBook = (label) => add("book", label, {}, { words: {}, startedBare: true });

  let [first] = findBooks(carried.book);
  const findFirst = () => (first ??= addBareBook("My book"));
  const details = takeOut(carried, ["title", "edition", "page_offset"]);
  if (Object.keys(details).length) Object.assign(findFirst().values, details);

  const { also, also_title: titles, also_offset: offsets } = takeOut(forms["book-crib"], ["also", "also_title", "also_offset"]);
  const others = findBooks(also);
  others.forEach((book, index) => {
    const [title, offset] = [titles?.[0].trim().split("\n")[index], offsets?.[0].match(/[^\s,;]+/g)?.[index]];
    Object.assign(book.values, title && { title: [title.trim()] }, offset && { page_offset: [offset] });
    if (/\.(csv|tsv|xlsx)$/i.test(book.label)) book.values[`words ${dice}`] = takeOut(book.values, ["book"]).book;
  });
  if (also) forms["book-crib"].also = others.map((book) => book.id);
  if (forms["book-rank"]?.books) forms["book-rank"].books = findBooks(forms["book-rank"].books).map((book) => book.id);
  const [text] = findBooks(takeOut(forms["book-typeset"], ["text"]).text?.filter((item) => item.ticket));
  if (text) Object.assign(text.values, takeOut(forms["book-typeset"], TYPESET), { ...text.values });

  const lists = new Set((own.words ?? []).map((item) => JSON.stringify(convertItem(item))));
  for (const key of Object.keys(forms).sort((one, other) => other.length - one.length)) {
    const [prop, digest] = key.split(" ");
    const { words: list, word } = takeOut(forms[key], ["words", "word"]);
    if (digest) delete forms[key];
    if (!list && !word?.[0].trim()) continue;
    const book = digest ? findBook(digest) : findFirst();
    const scope = prop === "book-fit" || (prop === "kit" && forms.kit?.fit?.[0] === "true") ? "fitted" : dice;
    for (const correction of word?.[0].replace(/ ?= ?/g, "=").match(/[^\s]+/g) ?? []) {
      const [, number, rest] = correction.match(/^(?:(\d):)?(.*)$/);
      const [owner, written] = others[number - 2] ? [others[number - 2], rest] : [book, correction];
      owner.values[`word ${scope}`] = [[...(owner.values[`word ${scope}`] ?? []), written].join(" ")];
    }
    if (list) lists.add(JSON.stringify(convertItem(list[0])));
    if (list && !book.values[`words ${scope}`]) {
      book.values[`words ${scope}`] = list.map(convertItem);
      lists.delete(JSON.stringify(convertItem(list[0])));
    }
  }
  for (const list of lists) addBareBook("A word list").values[`words ${dice}`] = [JSON.parse(list)];

  for (const [digest, { name, places }] of Object.entries(words)) {
    if (!Object.keys(places).length) continue;
    const book = digest === "none" ? findFirst() : digest === "aside" ? addBareBook(`Words for ${name ?? "a book"}`) : findBook(digest);
    const isUnconfirmed = ["none", "aside"].includes(digest);
    for (const [place, word] of Object.entries(places)) {
      if (!(isUnconfirmed && book.words[place])) book.words[place] = { word, isUnconfirmed };
    }
  }
  if (first ?? text) record.using.book = (first ?? text).id;
}
