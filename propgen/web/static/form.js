// A prop's page. Whenever the state changes, the fields are redrawn from it, and if the request
// that it stands for has changed too, the result goes stale and is built again.

import { entries, fields, form, showFields, unfold, unfoldChanged } from "./fields.js";
import { isUploading, showFiles, uploadsDone } from "./files.js";
import { takeUp } from "./in-use.js";
import { dropLastingProblems, inputIn, showProblems } from "./problems.js";
import { markStale, showDelivery, showProgress, showResult, showState } from "./result.js";
import { Build, isKept } from "./server.js";
import { update, watch } from "./state.js";
import { booksOnForm, hasWordsWithoutBoxes, typedWords } from "./words.js";

const TYPING_PAUSE_MS = 350;
const has = (trait) => trait in form.dataset;
const downloads = new Set(); // the builds that Download is waiting for
let request; // what the form stands for, as text to compare
let build; // the one for that request
let pause;
let wasEdited = false; // dice go into use when they were asked for, not when a page is only opened

function refresh() {
  showFields();
  showFiles();
  showState();
  const now = JSON.stringify([entries(), typedWords(), isUploading()]);
  if (now === request) return;
  const isFirst = request === undefined;
  request = now;
  stop();
  markStale();
  dropLastingProblems();
  if (!downloads.size) showDelivery("");
  if (isFirst) unfoldChanged();
  if (isUploading()) {
    showProblems([]); // they were about the earlier files, and the new ones may take minutes to read
    return showProgress({ label: "Taking your files" });
  }
  const isUnfinished = [...fields.values()].some((field) => field.isRequired && field.isEmpty);
  if (isUnfinished || !has("hasPreview")) return clearStage();
  showProgress({ label: "Drawing" });
  pause = setTimeout(start, isFirst ? 0 : TYPING_PAUSE_MS, has("hasDraft"));
}

function clearStage() {
  showProgress();
  showProblems([]);
  showResult("", booksOnForm());
}

function stop() {
  clearTimeout(pause);
  build?.abandon();
  build = undefined;
}

function start(isDraft) {
  stop();
  const books = booksOnForm();
  const url = form.dataset.build + (isDraft ? "?draft" : "");
  const sent = [...entries(), ["typed", JSON.stringify(typedWords())]];
  const mine = new Build(url, sent, (progress) => build === mine && showProgress(progress));
  mine.isReusable = !isDraft;
  mine.answer.then((answer) => {
    if (answer.errors) mine.isReusable = false;
    if (build === mine) show(answer, books);
  });
  build = mine;
}

function show({ html, errors = [], cautions }, books) {
  showProgress();
  if (html) showResult(html, books);
  if (errors.length) markStale();
  document.querySelector("#waiting-words").hidden = !(errors.length && hasWordsWithoutBoxes());
  showProblems(errors, { cautions });
  if (wasEdited) useNewDice();
}

function useNewDice() {
  const button = document.querySelector("#use-dice[data-carries]");
  if (button) takeUp(button);
  wasEdited = false;
}

// It gives the files for the form as it was when pressed, whatever is edited meanwhile.
async function download() {
  if (isUploading() && !(await uploadsDone())) return;
  const isReused = build?.isReusable;
  if (!isReused) {
    start(false);
    showProgress({ label: has("makesFiles") ? "Making your files" : "Working it out" });
  }
  const mine = build;
  if (downloads.has(mine)) return;
  if (has("makesFiles")) {
    downloads.add(mine);
    mine.isWanted = true;
    showDelivery("Your files will follow in a moment.");
  }
  const { errors, download: href, check } = await mine.answer;
  const isGone = href && isReused && !(await isKept(check));
  const isCurrent = build === mine;
  downloads.delete(mine);
  if (isGone) {
    mine.isReusable = false;
    if (isCurrent) download();
    else showDelivery("Nothing was saved. Press Download again.");
  } else if (errors && (isCurrent || mine.isWanted)) {
    showDelivery(isCurrent ? "Nothing was made. See the message." : `Nothing was made. ${errors[0].message}`);
    if (isCurrent) showProblems(errors, { insist: true });
  } else if (href) {
    Object.assign(document.createElement("a"), { href, download: "" }).click();
    showDelivery(isCurrent ? "Saved to your downloads." : "Saved as the form was when you pressed, before your latest change.");
    if (isCurrent) useNewDice();
  } else showDelivery("");
}

// A message's button applies the value that it offers, or goes to the field that it names.
function follow(offer) {
  const field = fields.get(offer.dataset.field);
  if (offer.hasAttribute("value")) update(() => (field.items = [offer.value]));
  wasEdited = true;
  unfold(field.element);
  inputIn(field.element).focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  download();
});
for (const edit of ["input", "drop"]) document.addEventListener(edit, () => (wasEdited = true));
document.addEventListener("click", ({ target }) => target.dataset.field && follow(target));
for (const choice of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(choice, ({ target }) => {
    const carrier = target.closest("[data-carries]");
    if (carrier) takeUp(carrier);
  });
}
document.querySelector("#start-again").addEventListener("click", () => {
  update(() => fields.forEach((field) => field.isCarried || (field.items = undefined)));
});
addEventListener("beforeunload", (event) => (isUploading() || downloads.size) && event.preventDefault());
// A page that comes back from the cache builds afresh, since the server may have let its files go.
addEventListener("pagehide", () => {
  stop();
  request = undefined;
});

watch(refresh);
