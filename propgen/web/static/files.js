// Uploads: sent once, as they are chosen or dropped, and then listed under their fields.

import { fields, form, unfold } from "./fields.js";
import { showProblems } from "./problems.js";
import { post } from "./server.js";
import { bookOf, isSame, keepOnMenu, nameOf, release, update } from "./state.js";

const takers = [...fields.values()].filter((field) => field.find("[type=file]"));
const LIKELY_FIELDS = [
  [/\.(ttf|otf)$/i, ["font"]],
  [/\.toml$/i, ["names", "stack", "convention", "set"]],
  [/\.(csv|tsv|xlsx|ods)$/i, ["words", "stack", "set"]],
  [/./, ["book", "books", "text"]],
];
let queue = Promise.resolve(); // one at a time, so that they land in the order chosen
let waiting = 0;
let replacing; // the photo whose Replace button opened the file chooser

export const isUploading = () => waiting > 0;

// Resolves to whether the latest files arrived.
export const uploadsDone = () => queue;

function upload(field, chosen, replaced) {
  waiting += 1;
  update(() => {});
  queue = queue.then(async () => {
    let change = () => {};
    let problem;
    try {
      const files = await chosen;
      const uploads = await send(field.isList || field.takesPhotos ? files : files.slice(0, 1));
      change = () => add(field, uploads, replaced);
    } catch (error) {
      problem = { option: field.name, message: error.message };
    }
    waiting -= 1;
    update(change);
    unfold(field.element);
    if (problem) showProblems([problem], { isLasting: true });
    return !problem;
  });
}

async function send(files) {
  const limit = Number(form.dataset.uploadLimit);
  if (!files.length) throw new Error("That folder has no files in it.");
  if (files.reduce((bytes, file) => bytes + file.size, 0) > limit) {
    throw new Error(`That is over the limit of ${limit / 1e6} MB.`);
  }
  const body = new FormData();
  for (const file of files) body.append("file", file, file.name);
  return (await post("/uploads", body)).json();
}

// A list grows, and so does a book of photos. A file takes the place of one with the same name.
function add(field, sent, replaced) {
  const arePhotos = field.takesPhotos && sent.some((each) => each.isPhoto);
  const uploads = sent.filter((each) => each.isPhoto || !arePhotos || field.isList); // not a camera's other files
  release(sent.filter((each) => !uploads.includes(each)).map((each) => each.ticket));
  const items = field.items.filter((item) => field.isList || (arePhotos && item.isPhoto));
  const firstPhoto = field.takesPhotos && [...items, ...uploads].find((each) => each.isPhoto);
  for (const upload of uploads) {
    if (firstPhoto && upload.isPhoto) upload.book = bookOf(firstPhoto);
    const index = items.findIndex((item) => item.name === upload.name);
    items[index < 0 ? items.length : index] = upload;
    if (field.widget === "menu") keepOnMenu(field.name, upload);
  }
  field.items = items.filter((item) => !replaced || item.ticket !== replaced.ticket);
}

export function showFiles() {
  for (const field of takers) {
    const list = field.find(".chosen");
    const items = field.items.filter((item) => field.widget === "order" || item.name);
    const titles = items.map((item) => nameOf(item) ?? field.titleOf(item));
    const clear = field.find("[data-act=clear]");
    if (clear) clear.hidden = items.length < 2;
    if (isSame(list.titles, titles)) continue;
    list.titles = titles;
    list.replaceChildren(...items.map((item, index) => row(field, item, titles[index])));
  }
}

function row(field, item, title) {
  const row = document.querySelector("#chosen-row").content.firstElementChild.cloneNode(true);
  const isOrdered = field.widget === "order";
  const offered = { up: isOrdered, down: isOrdered, replace: field.takesPhotos && item.isPhoto, remove: true };
  row.querySelector("span").textContent = title;
  if (isOrdered) row.querySelector("[data-act=remove]").textContent = "×";
  for (const button of row.querySelectorAll("button")) {
    if (!offered[button.dataset.act]) button.remove();
    button.ariaLabel = button.title = `${button.dataset.label}: ${title}`;
  }
  return row;
}

function act(field, button) {
  const { act } = button.dataset;
  const list = field.find(".chosen");
  const index = [...list.children].indexOf(button.closest("li"));
  const items = act === "clear" ? [] : [...field.items];
  if (act === "replace") {
    field.find("[type=file]").click();
    replacing = items[index];
    return;
  }
  const [item] = items.splice(index, 1);
  const place = Math.min(items.length, Math.max(0, index + ({ up: -1, down: 1 }[act] ?? 0)));
  if (act === "up" || act === "down") items.splice(place, 0, item);
  update(() => {
    field.discard?.(item);
    field.items = items.length ? items : undefined;
  });
  (list.children[place]?.querySelector(`[data-act=${act}]`) ?? field.find("[type=file]")).focus();
}

for (const field of takers) {
  const input = field.find("[type=file]");
  input.addEventListener("click", () => (replacing = undefined));
  input.addEventListener("change", () => {
    if (input.files.length) upload(field, [...input.files], replacing);
    input.value = ""; // or choosing the same file again, after editing it, would not be a change
    replacing = undefined;
  });
  field.element.addEventListener("click", ({ target }) => target.dataset.act && act(field, target));
}

// A file goes to the field that it is dropped on, or else to the likeliest for its kind.
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const { files, items } = event.dataTransfer;
  if (!files.length) return;
  event.preventDefault();
  const open = takers.filter((field) => field.applies);
  const likely = LIKELY_FIELDS.find(([kind]) => kind.test(files[0].name))[1].map((name) => fields.get(name));
  const field = open.find((each) => each.element.contains(event.target)) ?? likely.find((each) => open.includes(each)) ?? open[0];
  const entry = items[0].webkitGetAsEntry();
  if (field) upload(field, entry?.isDirectory ? filesIn(entry) : [...files]);
});

async function filesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    entries.push(...batch.filter((entry) => entry.isFile && !/^\.|\.(db|ini)$/i.test(entry.name)));
  }
  return Promise.all(entries.map((entry) => new Promise((...ends) => entry.file(...ends))));
}
