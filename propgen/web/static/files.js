// Files: stored as they are chosen or dropped, handed to their fields, and listed under them.

import { openAndTell } from "./bar.js";
import { button, element, redraw } from "./dom.js";
import { edit, fields, unfold } from "./fields.js";
import { showProblems } from "./problems.js";
import { notifyListeners } from "./record.js";
import { isPhoto, keepFile } from "./stored-files.js";
import { app } from "./things.js";
import "./widgets.js";

const fileFields = [...fields.values()].filter((field) => field.find("[type=file]"));
const LIKELY_FIELDS = [
  [/\.(ttf|otf)$/i, ["font"]],
  [/\.toml$/i, ["names", "stack", "convention", "set"]],
  [/\.(csv|tsv|xlsx|ods)$/i, ["words", "stack", "set"]],
  [/\.(jpe?g|png)$/i, ["book", "books", "cover_picture"]],
  [/./, ["book", "books", "text"]],
];
let queue = Promise.resolve(); // one at a time, so that they land in the order chosen
let waiting = 0;

export const isStoring = () => waiting > 0;

// Resolves to whether the latest files were stored.
export const waitForStoring = () => queue;

// Stores the files, and hands them to the field. `how` says which button or folder they came by.
function store(field, chosen, how = {}) {
  waiting += 1;
  notifyListeners();
  queue = queue.then(async () => {
    const items = [];
    let problem;
    try {
      for (const file of sift(field, await chosen)) items.push(await keepFile(file));
    } catch (error) {
      problem = { option: field.name, message: error.message };
    }
    waiting -= 1;
    if (problem) notifyListeners();
    else field.receive(items, how);
    unfold(field.element);
    if (problem) showProblems([problem], { isLasting: true });
    return !problem;
  });
}

// Returns the files that the field can take. A camera leaves other files among its photos.
function sift(field, files) {
  if (!files.length) throw new Error("That folder has no files in it.");
  if (files.reduce((bytes, file) => bytes + file.size, 0) > app.uploadLimit) {
    throw new Error(`That is over the limit of ${app.uploadLimit / 1e6} MB.`);
  }
  if (field.takesPhotos && files.some(isPhoto)) return files.filter((file) => isPhoto(file) || (field.isList && /\.(pdf|epub|txt)$/i.test(file.name)));
  if (field.takesPhotos && !field.isList && files.length > 1) throw new Error("Choose one book, or photos of its pages.");
  return field.isList ? files : files.slice(0, 1);
}

export function showFiles() {
  for (const field of fileFields) {
    const rows = field.listRows().map((item) => ({ item, title: item.name ?? field.titleOf(item), mayRemove: field.mayRemove?.(item) ?? true }));
    redraw(field.find(".chosen"), rows, () => rows.map((row, index) => drawRow(field, row, index)));
  }
}

function drawRow(field, { item, title, mayRemove }, index) {
  const isOrdered = field.widget === "order";
  const drawAction = (text, name, act) => button(text, act, { name, ariaLabel: `${name}: ${title}`, title: name });
  const move = (text, name, step) => drawAction(text, name, () => rearrange(field, name, index, step));
  return element(
    "li",
    {},
    element("span", {}, title),
    isOrdered && move("↑", "Move up", -1),
    isOrdered && move("↓", "Move down", 1),
    field.takesPhotos && item.isPhoto && drawAction("Replace", "Replace", () => field.chooseFiles({ replaced: item })),
    mayRemove && move(isOrdered ? "×" : "Remove", "Remove"),
  );
}

// Moves an item up or down its list, or with no step removes it.
function rearrange(field, name, index, step) {
  const items = [...field.items];
  const [item] = items.splice(index, 1);
  const place = Math.min(items.length, Math.max(0, index + (step ?? 0)));
  if (step) items.splice(place, 0, item);
  edit(`${name} ${item.name ?? field.titleOf(item)}`, () => (field.items = items.length ? items : undefined));
  (field.find(".chosen").children[place]?.querySelector(`[name="${name}"]`) ?? field.find("[type=file]")).focus();
}

// Each of these fields gains `receive`, which takes stored files as one edit, and `chooseFiles`.
for (const field of fileFields) {
  const input = field.find("[type=file]");
  let how;
  field.receive = (items, how) => edit(`Add ${items[0].name}`, () => field.take(items, how))?.();
  field.chooseFiles = (asked) => {
    input.click();
    how = asked;
  };
  for (const start of ["click", "cancel"]) input.addEventListener(start, () => (how = undefined));
  input.addEventListener("change", () => {
    if (input.files.length) store(field, [...input.files], how);
    input.value = ""; // or choosing the same file again, after editing it, would not be a change
    how = undefined;
  });
}

// A file goes to the field that it is dropped on, or else to the likeliest for its kind.
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const { files, items } = event.dataTransfer;
  if (!files.length) return;
  event.preventDefault();
  if (files[0].name.endsWith(".propgen")) return openAndTell(files[0]);
  const shown = fileFields.filter((field) => field.applies);
  const likely = LIKELY_FIELDS.find(([kind]) => kind.test(files[0].name))[1].map((name) => fields.get(name));
  const field = shown.find((each) => each.element.contains(event.target)) ?? likely.find((each) => shown.includes(each)) ?? shown[0];
  const folders = [...items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry?.isDirectory);
  if (!field) return;
  for (const folder of folders) store(field, listFolder(folder), { folder: folder.name });
  if (!folders.length) store(field, [...files]);
});

async function listFolder(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    entries.push(...batch.filter((entry) => entry.isFile && !/^\.|\.(db|ini)$/i.test(entry.name)));
  }
  return Promise.all(entries.map((entry) => new Promise((...ends) => entry.file(...ends))));
}
