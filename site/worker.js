// Runs Python, and gives python/browser.py the few things that it needs of the browser.

import { loadOcr } from "./ocr.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const ROOT = new URL(".", import.meta.url);
const NO_MEMORY = "propgen ran out of memory. Close other tabs, or use fewer or smaller photos.";
const NO_OCR = "propgen could not start reading photos in this browser. Check your connection, or try a recent Chrome, Edge, Firefox or Safari.";

let files;
let isReady = false;

// Code that is refused memory fails in all manner of ways, so the refusal itself is noted.
let wasRefusedMemory = false;
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  wasRefusedMemory = true;
  const before = grow.call(this, pages);
  wasRefusedMemory = false;
  return before;
};

// Python cannot wait for a promise, but a worker may block. Gives undefined if it cannot be had.
function fetchNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(path, ROOT), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

function announce(path) {
  const megabytes = Math.ceil(files[path].size / 1e6);
  if (isReady) postMessage({ loading: { label: `Loading a part that this needs (${megabytes} MB)…`, paths: [path] } });
}

const host = {
  root: ROOT.pathname,
  ocr: undefined,
  isAbandoned: (id) => fetchNow(`abandoned?${id}`)?.length > 0,
  send: (message) => postMessage(message),
  fetchPart(path) {
    announce(path);
    const bytes = fetchNow(path);
    if (isReady) postMessage({ loading: null });
    return bytes;
  },
};

async function start({ build, country }) {
  files = build.files;
  const pyodide = await loadPyodide({ indexURL: `${ROOT}pyodide/`, env: { LANG: `en_${country}.UTF-8` } });
  pyodide.registerJsModule("host", host);
  pyodide.FS.writeFile("browser.py", fetchNow("python/browser.py"));
  const browser = pyodide.pyimport("browser");
  browser.start(JSON.stringify(build.libraries));
  isReady = true;
  postMessage({ loading: null });
  postMessage({ isReady });
  return browser;
}

// OCR can only be started while Python is idle, so the first request to need it is run again.
async function answer(browser, { id, method, url, type, body }) {
  const { pathname, search } = new URL(url);
  const bytes = new Uint8Array((await body?.arrayBuffer()) ?? 0);
  const serve = () => browser.serve(id, method, pathname, search.slice(1), type ?? "", bytes);
  const isUnwanted = pathname.endsWith("/build") && host.isAbandoned(id); // it may have queued for long
  if (!isUnwanted && serve() === "needs OCR") {
    announce("ocr/runtime.wasm");
    host.ocr = await loadOcr(ROOT).catch((error) => {
      console.warn(error);
      return { failure: isOutOfMemory(error) ? NO_MEMORY : NO_OCR };
    });
    postMessage({ loading: null });
    serve();
    if (host.ocr.failure) host.ocr = undefined; // the next build may have a connection
  }
  postMessage({ id, isDone: true });
}

const isOutOfMemory = (error) => wasRefusedMemory || /memory|allocat|\bOOM\b/i.test(error?.message ?? error);

function fail(error) {
  console.error(error);
  const stopped = isReady ? "propgen hit a fault of its own, and stopped." : "";
  postMessage({ failure: isOutOfMemory(error) ? NO_MEMORY : stopped });
}

// The first message starts Python, and each later one is a request.
onmessage = ({ data }) => {
  const started = start(data);
  let queue = started.catch(fail);
  onmessage = ({ data }) => (queue = queue.then(async () => answer(await started, data)).catch(fail));
};
