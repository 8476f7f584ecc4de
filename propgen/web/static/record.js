// All that the page remembers, in one record in the browser's local storage. The fields, the
// request for a build and the "In use" bar are each drawn from it, and every edit is a change to it.
//
//   things       {id: thing}               dice, books and so on: see things.js
//   using        {kind: id}                or the name of a built-in set or stack
//   preferences  {option: items}           one value for every prop, such as the paper
//   forms        {prop: {option: items}}   the other options, prop by prop
//   history      [{label, changes}]        steps to undo; a change is [path, earlier value]
//   undone       {label, changes}          the step to redo
//
// An item is a string, typed text {text}, a small file {name, text},
// or a file that stored-files.js keeps {ticket, name, digest, isPhoto}.

import { isSame } from "./dom.js";
import { migrate } from "./migration.js";

export const VERSION = 2;
const KEY = "propgen";
export const UNREAD = "propgen-unread";
export const PRACTICE = "propgen-practice"; // see practice-progress.js
const TABLES = ["things", "using", "preferences", "forms"];
const MOST_STEPS = 100;
const listeners = [];
let stored; // the text in storage, as this page last saw it
let typing; // the field being typed in, and the step that its keys add to

export const record = {};
export const storage = { isFailing: false, onRelease: () => {} };

// Makes a change that can be undone, and returns its result.
// With no label, the change is part of the step before it. Keys typed in one `field` make one step.
export function update(label, change, field) {
  return save(() => {
    const before = structuredClone(copyWork());
    const result = change();
    const changes = [...listChanges(before, copyWork())];
    if (changes.length) addStep(label, changes, field);
    return result;
  });
}

export function undo() {
  save(() => (record.undone = record.history.length ? reverse(record.history.pop()) : record.undone));
}

export function redo() {
  save(() => {
    if (record.undone) record.history.push(reverse(record.undone));
    delete record.undone;
  });
}

// Makes a change, or else empties the record, and forgets all that could be undone.
export function erase(change = () => adopt({})) {
  save(() => {
    change();
    Object.assign(record, { history: [], undone: undefined });
  });
}

// The listener is called now, after each change, and whenever the user comes back to the page.
export function watch(listener) {
  listeners.push(listener);
  listener();
}

export function notifyListeners() {
  for (const listener of listeners) listener();
}

// Sets a key, or with no value deletes it.
export function put(table, key, value) {
  if (value === undefined) delete table[key];
  else table[key] = value;
}

export const copyWork = () => Object.fromEntries(TABLES.map((table) => [table, record[table]]));

// The files that stored-files.js must keep for this part of the record.
export function listFiles(part) {
  if (part?.ticket) return [part];
  return part && typeof part === "object" ? Object.values(part).flatMap(listFiles) : [];
}

function save(change) {
  load(); // another tab may have just changed it
  const files = listFiles(record);
  const result = change();
  try {
    const text = JSON.stringify(record);
    localStorage.setItem(KEY, text);
    [stored, storage.isFailing] = [text, false];
  } catch {
    storage.isFailing = true; // storage is off or full, so the record lasts only as long as this page
  }
  const kept = new Set(listFiles(record).map((file) => file.ticket));
  storage.onRelease(files.map((file) => file.ticket).filter((ticket) => !kept.has(ticket)));
  notifyListeners();
  return result;
}

function load() {
  try {
    const text = localStorage.getItem(KEY);
    if (text === stored) return;
    stored = text;
    adopt(parse(text));
  } catch {
    storage.isFailing = true;
  }
}

// A record that cannot be read is set aside, so that the next edit does not write over it.
function parse(text) {
  try {
    const found = JSON.parse(text) ?? { version: VERSION };
    return found.version ? found : migrate(found);
  } catch {
    localStorage.setItem(UNREAD, text);
    return {};
  }
}

function adopt(found) {
  const empty = Object.fromEntries(TABLES.map((table) => [table, {}]));
  Object.assign(record, empty, { version: VERSION, history: [], undone: undefined }, found);
}

const isTable = (value) => value?.constructor === Object;

function* listChanges(before, after, path = []) {
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    if (isTable(before[key]) && isTable(after[key])) yield* listChanges(before[key], after[key], [...path, key]);
    else if (!isSame(before[key], after[key])) yield before[key] === undefined ? [[...path, key]] : [[...path, key], before[key]];
  }
}

function addStep(label, changes, field) {
  const last = record.history.at(-1);
  const isRun = field && typing?.field === field && typing.id === last?.id;
  if (last && (isRun || !label)) {
    last.changes.push(...changes.filter(([path]) => !last.changes.some(([known]) => isSame(known, path))));
  } else if (label) {
    record.history = [...record.history, { id: Math.random(), label, changes }].slice(-MOST_STEPS);
    typing = { field, id: record.history.at(-1).id };
  }
  if (label) delete record.undone;
}

// Puts back the step's earlier values, and returns the step that would undo that.
function reverse({ label, changes }) {
  const opposite = changes.toReversed().map(([path, value]) => {
    const table = path.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}), record);
    const present = table[path.at(-1)];
    put(table, path.at(-1), value);
    return present === undefined ? [path] : [path, structuredClone(present)];
  });
  return { id: Math.random(), label, changes: opposite };
}

function refresh() {
  load();
  if (!document.hidden) notifyListeners();
}

adopt({});
load();
addEventListener("storage", refresh);
addEventListener("pageshow", refresh);
document.addEventListener("visibilitychange", refresh);
document.addEventListener("focusout", () => (typing = undefined));
