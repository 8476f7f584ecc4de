// Files that go to the user's downloads, and the one that holds all their work.
//
// That is a line "propgen work VERSION BYTES", then so many bytes of JSON, then each stored file in
// turn. The JSON has the record's tables, `practice`, and `files`, a list of [ticket, size].

import { element, formatCount, isSame } from "./dom.js";
import { PRACTICE, UNREAD, VERSION, copyWork, erase, listFiles, record, update } from "./record.js";
import { post, send } from "./server.js";
import { deleteAllFiles, readFile, storeBytes } from "./stored-files.js";
import { KINDS, addThing, nameOf } from "./things.js";

const LINK_LIFE_MS = 60_000;

function saveBlob(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, LINK_LIFE_MS, href);
}

export async function saveUrl(url) {
  const response = await send(url);
  const [, name] = response.headers.get("Content-Disposition").match(/filename="?([^";]+)/);
  saveBlob(await response.blob(), name);
}

// Saves all the work as one file. Resolves to a sentence that says how it went.
export async function saveWork() {
  const work = structuredClone(copyWork());
  const files = new Map(listFiles(work).map((file) => [file.ticket, file]));
  const [blobs, lost] = [new Map(), []];
  for (const { ticket, name } of files.values()) {
    const blob = await readFile(ticket);
    if (blob) blobs.set(ticket, blob);
    else lost.push(name);
  }
  const sizes = [...blobs].map(([ticket, blob]) => [ticket, blob.size]);
  const contents = new Blob([JSON.stringify({ ...work, practice: localStorage.getItem(PRACTICE), files: sizes })]);
  saveBlob(new Blob([`propgen work ${VERSION} ${contents.size}\n`, contents, ...blobs.values()]), "My work.propgen");
  return lost.length ? `Saved, but without ${lost.slice(0, 3).join(", ")}, which must be chosen again.` : "Saved to your downloads, with your books.";
}

// Adds the file's things to those here, and puts its forms as they were. Resolves to a sentence.
export async function openWork(file) {
  const { work, start } = await readContents(file);
  let offset = start;
  for (const [ticket, size] of work.files) await storeBytes(ticket, await file.slice(offset, (offset += size)).arrayBuffer());
  if (work.practice && !localStorage.getItem(PRACTICE)) localStorage.setItem(PRACTICE, work.practice);
  update(`Open ${file.name}`, () => {
    for (const thing of Object.values(work.things)) {
      const present = record.things[thing.id];
      if (present && !isSame(contentOf(present), contentOf(thing))) keepCopy(present);
      record.things[thing.id] = thing;
    }
    Object.assign(record, { using: work.using, preferences: work.preferences, forms: { ...record.forms, ...work.forms } });
  });
  return `Opened ${file.name}, with ${formatCount(Object.values(work.things).filter((thing) => !thing.isRemoved).length, "thing")}.`;
}

const contentOf = (thing) => [thing.values, thing.words];

function keepCopy(thing) {
  const { id, label } = addThing(thing.kind, `${nameOf(thing)}, as it was here`);
  record.things[id] = { ...thing, id, label, name: thing.kind === "dice" ? undefined : label };
}

async function readContents(file) {
  const [line, version, size] = (await file.slice(0, 40).text()).match(/^propgen work (\d+) (\d+)\n/) ?? [];
  if (!line) throw new Error(`${file.name} was not made by Save my work. To use it as a book, choose it on a form.`);
  if (version > VERSION) throw new Error(`${file.name} was saved by a newer propgen. Update this one to open it.`);
  const start = line.length + Number(size);
  const work = await file.slice(line.length, start).text().then(JSON.parse).catch(() => ({}));
  const isThing = (thing) => thing?.kind in KINDS && thing.id?.startsWith(`${thing.kind}:`) && thing.values;
  const isWhole = work.using && work.forms && work.preferences && work.things && Object.values(work.things).every(isThing);
  if (!isWhole || work.files?.reduce((end, [, bytes]) => end + bytes, start) !== file.size) {
    throw new Error(`${file.name} is damaged or cut short, so nothing was changed. Copy it or save it again.`);
  }
  return { work, start };
}

export async function forgetEverything() {
  erase();
  await Promise.allSettled([deleteAllFiles(), post("forget")]);
  for (const key of [PRACTICE, UNREAD]) localStorage.removeItem(key);
}
