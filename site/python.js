// The shell's handle on Python, which runs in worker.js and answers one request at a time.

import { showLoading, showNotice } from "./notices.js";

const BUSY = "propgen-busy"; // left behind only if the browser kills the tab in mid-request
const FETCHING_SHARE = 0.85; // of the progress bar; the rest is for starting what was fetched
const KILLED = "The browser closed propgen while it was working, probably for lack of memory. Close other tabs, or use fewer or smaller photos.";
const FAILED = "propgen could not start in this browser. Check your connection, or try a recent Chrome, Edge, Firefox or Safari.";

const tellServiceWorker = (message) => navigator.serviceWorker.controller.postMessage(message);

export class Python {
  #build;
  #country;
  #worker;
  #waiting = new Map(); // each request's listener, by its id
  #failure = sessionStorage.getItem(BUSY) ? KILLED : ""; // or the form would bring it down again
  #loading = null; // {label, paths}

  constructor(build, country) {
    this.#build = build;
    this.#country = country;
    addEventListener("pagehide", () => sessionStorage.removeItem(BUSY));
    if (this.#failure) this.stop(this.#failure);
  }

  start() {
    if (this.#worker || this.#failure) return;
    this.#showLoading({ label: "Getting ready…", paths: this.#build.first });
    tellServiceWorker({ ask: "keep", paths: this.#build.first }); // side by side, not in turn
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.stop(FAILED);
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.postMessage({ build: this.#build, country: this.#country });
  }

  // The listener gets {head}, each {chunk}, then {isDone}; or {failure}. Returns how to hang up.
  ask(request, listener) {
    const id = crypto.randomUUID();
    this.#waiting.set(id, listener);
    this.start();
    if (this.#failure) {
      this.stop(this.#failure);
    } else {
      sessionStorage.setItem(BUSY, "yes");
      this.#worker.postMessage({ ...request, id });
    }
    return () => this.#waiting.has(id) && tellServiceWorker({ ask: "abandon", id });
  }

  // The whole answer: {status, headers, body}.
  get(url) {
    const answer = { status: 503 };
    const chunks = [];
    return new Promise((resolve) => this.ask({ method: "GET", url }, ({ head, chunk }) => {
      if (head) Object.assign(answer, head);
      else if (chunk) chunks.push(chunk);
      else resolve({ ...answer, body: new Blob(chunks) });
    }));
  }

  // `progress` has the bytes so far of each file that is on its way.
  showDownloads(progress) {
    if (!this.#loading) return;
    const files = this.#loading.paths.map((path) => this.#build.files[path]);
    const total = files.reduce((sum, file) => sum + file.size, 0);
    const left = files.reduce((sum, file) => sum + file.size - (progress[file.name] ?? file.size), 0);
    showLoading(this.#loading.label, FETCHING_SHARE * (1 - left / total));
  }

  #receive(message) {
    if ("loading" in message) return this.#showLoading(message.loading);
    if (message.isReady) return tellServiceWorker({ ask: "keep", paths: this.#build.offline });
    if ("failure" in message) return this.stop(message.failure || FAILED);
    const listener = this.#waiting.get(message.id);
    if (message.isDone) this.#waiting.delete(message.id);
    if (!this.#waiting.size) sessionStorage.removeItem(BUSY);
    listener(message);
  }

  #showLoading(loading) {
    this.#loading = loading;
    showLoading(loading?.label);
  }

  // For good: only a reload starts it again.
  stop(failure) {
    this.#failure = failure;
    this.#worker?.terminate();
    this.#showLoading(null);
    sessionStorage.removeItem(BUSY);
    showNotice(failure, { label: "Try again", act: () => location.reload() });
    for (const listener of this.#waiting.values()) listener({ failure });
    this.#waiting.clear();
  }
}
