// Sends the form to the server as it changes, and shows the progress, errors and result.

const form = document.querySelector("#options");
const result = document.querySelector("#result");
const working = document.querySelector("#working");
const TYPING_PAUSE_MS = 350;
const ticked = new Set(); // in the order ticked, which is a set list's running order
let running, pause;

async function build({ download = false, quiet = false } = {}) {
  clearTimeout(pause);
  running?.abort();
  const request = (running = new AbortController());
  showProgress({ label: download ? "Making your files" : "Drawing" });
  try {
    for await (const message of send(download, request.signal)) {
      if (message.progress) showProgress(message.progress);
      else if (message.errors) showErrors(message.errors, { quiet, focus: download });
      else showResult(message, download);
    }
  } catch (error) {
    if (request.signal.aborted) return;
    const lost = "Cannot reach propgen. Is it still running? If you changed a file, choose it again.";
    showErrors([{ message: error instanceof TypeError ? lost : error.message }]);
  }
  if (running === request) working.hidden = true;
}

async function* send(download, signal) {
  const body = new FormData(form);
  for (const box of ticked) body.delete(box.name, box.value);
  for (const box of ticked) if (box.checked) body.append(box.name, box.value);
  const bytes = [...body.values()].reduce((sum, value) => sum + (value.size ?? 0), 0);
  const limit = Number(form.dataset.uploadLimit);
  if (bytes > limit) throw new Error(`The uploads are over the limit of ${limit / 1e6} MB.`);
  const url = form.dataset.build + (download ? "" : "?draft");
  const response = await fetch(url, { method: "POST", body, signal });
  if (!response.ok) throw new Error(`propgen refused the request: ${response.statusText}.`);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (text + chunk.value).split("\n");
    text = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

function showProgress({ label, done, total }) {
  const bar = working.querySelector("progress");
  working.querySelector("span").textContent = `${label}…`;
  if (done < total) bar.value = done / total;
  else bar.removeAttribute("value");
  working.hidden = false;
}

function showErrors(errors, { quiet = false, focus = false } = {}) {
  for (const place of form.querySelectorAll(".error")) place.textContent = "";
  for (const input of form.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
  result.classList.toggle("stale", errors.length > 0 && !quiet);
  for (const { option, message } of quiet ? [] : errors) {
    const field = form.querySelector(`[data-option="${CSS.escape(option ?? "")}"]`);
    const place = field?.querySelector(".error") ?? form.querySelector("#form-error");
    place.textContent = `${place.textContent}\n${message}`.trim();
    field?.closest("details")?.setAttribute("open", "");
    field?.querySelector("[aria-describedby]").setAttribute("aria-invalid", "true");
  }
  if (focus) form.querySelector("[aria-invalid]")?.focus();
}

function showResult(message, download) {
  showErrors([]);
  const fresh = document.createElement("template");
  fresh.innerHTML = message.html; // escaped by the server
  const [oldWords, newWords] = [result, fresh.content].map((root) => root.querySelector("#words"));
  if (oldWords && oldWords.dataset.source === newWords?.dataset.source) {
    replaceAround(oldWords, newWords);
  } else {
    result.replaceChildren(fresh.content);
  }
  if (download) Object.assign(document.createElement("a"), { href: message.download, download: "" }).click();
}

// The word boxes stay in the page, so that a new preview never disturbs someone typing in them.
function replaceAround(oldWords, newWords) {
  for (const remarks of newWords.querySelectorAll(".remarks")) {
    document.getElementById(remarks.id).replaceWith(remarks);
  }
  const parts = [...newWords.parentNode.children];
  for (const part of [...result.children]) if (part !== oldWords) part.remove();
  oldWords.before(...parts.slice(0, parts.indexOf(newWords)));
  oldWords.after(...parts.slice(parts.indexOf(newWords) + 1));
}

function changed(input) {
  running?.abort(); // its answer is for the form as it was
  // Choosing a built-in one puts the uploaded one aside.
  if (input.matches("select")) input.closest(".field").querySelector(".clear:not([hidden])")?.click();
  if (input.closest(".ticks")) {
    ticked.delete(input);
    ticked.add(input);
  }
  if (input.type === "file") input.nextElementSibling.hidden = !input.files.length;
  // Words typed for one book or set must not pass into another's crib.
  if (["book", "set", "words", "page_offset"].includes(input.name)) result.querySelector("#words")?.remove();
  result.classList.add("stale");
  clearTimeout(pause);
  pause = setTimeout(build, TYPING_PAUSE_MS);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  build({ download: true });
});
document.addEventListener("input", (event) => changed(event.target));
form.addEventListener("click", ({ target }) => {
  if (!target.matches(".clear")) return;
  const input = target.previousElementSibling;
  input.value = "";
  if (document.activeElement === target) input.focus();
  changed(input);
});

// A file dropped anywhere goes to the nearest field that takes one.
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const nearest = event.target.closest?.(".field")?.querySelector("[type=file]");
  const input = nearest ?? form.querySelector("[type=file][name=book]") ?? form.querySelector("[type=file]");
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  if (!input) return;
  input.files = event.dataTransfer.files;
  changed(input);
});

build({ quiet: true });
