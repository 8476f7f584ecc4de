// Requests to propgen. Each URL is relative to the app's base, or is one that the server gave.

import { storage } from "./record.js";
import { deleteFiles, readFile } from "./stored-files.js";

const BASE = new URL("..", import.meta.url);
const UNREACHABLE = "Cannot reach propgen. Is it still running?";
const FILES_AT_ONCE = 20;
let uploading = Promise.resolve(); // one request's files at a time, so that none is sent twice

export const locate = (url) => new URL(url, BASE).href;

export async function send(url, options) {
  const response = await fetch(locate(url), options).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.status === 413) throw new Error("That is more than propgen takes at once.");
  if (!response.ok) throw new Error(`propgen refused the request: ${response.statusText}.`);
  return response;
}

// Posts these [field, item] pairs, after any of their files that the server lacks.
export async function post(url, entries = [], signal = undefined, onProgress = () => {}) {
  const files = entries.map(([, item]) => item).filter((item) => item.ticket);
  if (files.length) await (uploading = uploading.catch(() => {}).then(() => uploadLacking(files, signal, onProgress)));
  return send(url, { method: "POST", body: encodeEntries(entries), signal });
}

// Uploads the files that the server lacks. If the browser lacks one too, the build will name it.
async function uploadLacking(files, signal, onProgress) {
  const asked = await post("uploads/lacking", files.map((file) => ["ticket", file.ticket]), signal);
  const tickets = new Set(await asked.json());
  const lacking = files.filter((file) => tickets.delete(file.ticket));
  for (let done = 0; done < lacking.length && !signal?.aborted; done += FILES_AT_ONCE) {
    onProgress({ label: "Taking your files", done, total: lacking.length });
    const body = new FormData();
    for (const { ticket, name } of lacking.slice(done, done + FILES_AT_ONCE)) {
      const blob = await readFile(ticket);
      if (!blob) continue;
      body.append("ticket", ticket);
      body.append("file", blob, name);
    }
    await send("uploads", { method: "POST", body });
  }
}

// Whether the server still has a build's files. It lets them go when it has many newer ones, or is restarted.
export function isKept(url) {
  return send(url, { cache: "no-store" })
    .then((response) => response.json())
    .then((answer) => answer.isKept, () => false);
}

// One build of these [field, item] pairs. Its `answer` has the result's `html`, or `errors`.
export class Build {
  #controller = new AbortController();
  isWanted = false; // Download was pressed, so it must finish whatever happens to the form

  constructor(url, entries, onProgress = () => {}) {
    this.answer = this.#run(url, entries, onProgress).catch((error) => ({
      errors: [{ message: error instanceof TypeError ? UNREACHABLE : error.message }],
    }));
  }

  // Hanging up is what tells the server to stop.
  abandon() {
    if (!this.isWanted) this.#controller.abort();
  }

  async #run(url, entries, onProgress) {
    const response = await post(url, entries, this.#controller.signal, onProgress);
    for await (const line of readLines(response)) {
      if (!line.progress) return line;
      onProgress(line.progress);
    }
    throw new Error(UNREACHABLE);
  }
}

function encodeEntries(entries) {
  const body = new FormData();
  for (const [field, item] of entries) {
    if (item.ticket) body.append(field, `kept:${item.ticket}/${item.name}`);
    else if (item.name) body.append(field, new Blob([item.text]), item.name);
    else if (item.text) body.append(`${field}-text`, item.text);
    else body.append(field, item);
  }
  return body;
}

async function* readLines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (text + chunk.value).split("\n");
    text = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

// A file goes, here and on the server, once not even an undo refers to it.
storage.onRelease = (tickets) => {
  if (!tickets.length) return;
  Promise.allSettled([deleteFiles(tickets), post("uploads/remove", tickets.map((ticket) => ["ticket", ticket]))]);
};
