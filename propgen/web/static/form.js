// A prop's page. Whenever the record changes, the fields are redrawn from it, and if the request
// that it stands for has changed too, the result goes stale and is built again.

import { showBar } from "./bar.js";
import { listBooksOnForm } from "./books.js";
import { edit, fields, findOnForm, form, listEntries, prop, showFields, unfold, unfoldChanged } from "./fields.js";
import { isStoring, showFiles, storingDone } from "./files.js";
import { tellWithUndo } from "./notice.js";
import { dropLastingProblems, inputIn, showProblems } from "./problems.js";
import { put, record, update, watch } from "./record.js";
import { markStale, showDelivery, showProgress, showResult, showState, shown } from "./result.js";
import { saveUrl } from "./saving.js";
import { Build, isKept, locate } from "./server.js";
import { keepDice, takeUp } from "./taking-up.js";
import { app, listTypedWords, titleOf, use } from "./things.js";
import { settings } from "./widgets.js";
import { hasWordsWithoutBoxes } from "./words.js";

const has = (trait) => trait in form.dataset;
const downloads = new Set(); // the builds that Download is waiting for
let request; // what the form stands for, as text to compare
let build; // the one for that request
let pause;

const listBooks = () => (fields.has("word") ? listBooksOnForm() : []);
const listBookIds = () => listBooks().map((book) => book?.id);
const listRequest = () => [...listEntries(), ["typed", listTypedWords(listBooks())]];

function showForm() {
  showFields();
  for (const menu of settings) menu.show();
  for (const link of form.querySelectorAll("a[data-template]")) {
    const template = link.dataset.template.replace("{language}", fields.get("language")?.items[0]);
    link.href = locate(template.replace("dice-en", "english")); // the first wording has an older name
  }
  showFiles();
  showState();
  showBar();
}

// An edit may start a thing, whose menu then appears above the field being typed in.
function keepFocusInPlace(show) {
  const input = document.activeElement;
  const { top } = input.getBoundingClientRect();
  show();
  if (input.matches("input, select, textarea") && input.offsetParent) scrollBy(0, input.getBoundingClientRect().top - top);
}

function refresh() {
  keepFocusInPlace(showForm);
  const now = JSON.stringify([listRequest(), isStoring(), listBookIds()]);
  if (now === request) return takeUpIfAwaited();
  const isFirst = request === undefined;
  request = now;
  stop();
  markStale();
  dropLastingProblems();
  unfoldChanged();
  if (!downloads.size) showDelivery("");
  if (isStoring()) {
    showProblems([]); // they were about the earlier files, and the new ones may take minutes to read
    return showProgress({ label: "Taking your files" });
  }
  const isUnfinished = [...fields.values()].some((field) => field.isRequired && field.isEmpty);
  if (isUnfinished || !has("hasPreview")) return clearStage();
  showProgress({ label: "Drawing" });
  pause = setTimeout(start, isFirst ? 0 : app.typingPause, has("hasDraft"));
}

// Dice go into use when they were asked for, even before a reload, but not when a page is only opened.
function takeUpIfAwaited() {
  if (record.using.awaited === prop && shown.made) takeUp(shown.made, { isAwaited: true });
}

function clearStage() {
  showProgress();
  showProblems([]);
  showResult({ html: "" }, []);
}

function stop() {
  clearTimeout(pause);
  build?.abandon();
  build = undefined;
}

function start(isDraft) {
  stop();
  const books = listBookIds();
  const url = `props/${prop}/build${isDraft ? "?draft" : ""}`;
  const mine = new Build(url, listRequest(), (progress) => build === mine && showProgress(progress));
  mine.isReusable = !isDraft;
  mine.answer.then((answer) => {
    if (answer.errors) mine.isReusable = false;
    if (build === mine) show(answer, books);
  });
  build = mine;
}

function show(answer, books) {
  const { html, errors = [], cautions } = answer;
  showProgress();
  if (html) showResult(answer, books);
  if (errors.length) markStale();
  document.querySelector("#waiting-words").hidden = !(errors.length && hasWordsWithoutBoxes());
  showProblems(errors, { cautions });
  showBar();
  takeUpIfAwaited();
}

// It gives all the files, or the one named, for the form as it was when pressed.
async function download(name) {
  if (isStoring() && !(await storingDone())) return;
  const isReused = build?.isReusable;
  if (!isReused) {
    start(false);
    showProgress({ label: has("makesFiles") ? "Making your files" : "Working it out" });
  }
  const mine = build;
  if (downloads.has(mine) && !name) return;
  if (has("makesFiles")) {
    downloads.add(mine);
    mine.isWanted = true;
    showDelivery("Your files will follow in a moment.");
  }
  const answer = await mine.answer;
  const isGone = answer.download && isReused && !(await isKept(answer.check));
  if (isGone) mine.isReusable = false;
  else await deliver(mine, answer, name).catch((error) => showDelivery(`Nothing was saved. ${error.message}`));
  downloads.delete(mine);
  if (isGone && build === mine) download(name);
  else if (isGone) showDelivery("Nothing was saved. Press Download again.");
}

async function deliver(mine, { errors, download: all, check, made }, name) {
  const isCurrent = build === mine;
  if (errors && (isCurrent || mine.isWanted)) {
    showDelivery(isCurrent ? "Nothing was made. See the message." : `Nothing was made. ${errors[0].message}`);
    if (isCurrent) showProblems(errors, { insist: true });
  } else if (all) {
    if (isCurrent) takeUp(made);
    else if (made?.dice) update(`Keep ${made.dice.label}`, () => keepDice(made.dice));
    await saveUrl(name ? `${check}/files/${encodeURIComponent(name)}` : all);
    showDelivery(isCurrent ? "Saved to your downloads." : "Saved as the form was when you pressed, before your latest change.");
  } else if (isCurrent && !has("makesFiles")) {
    document.querySelector("#report")?.parentNode.scrollIntoView({ block: "nearest" });
  } else showDelivery("");
}

// A picture opens by itself, unless its build has gone, when the preview is made again.
async function enlarge(link) {
  const { href } = link;
  if (await isKept(shown.check)) window.open(href);
  else start(has("hasDraft"));
}

// A message's button makes all the changes that it offers, and goes to the field that it names.
function follow({ dataset, textContent }) {
  const [number, changes] = [Number(dataset.book), Object.entries(JSON.parse(dataset.changes))];
  edit(textContent, () => {
    for (const [option, value] of changes) {
      const items = value === null ? undefined : [value];
      if (number > 1) put(listBooksOnForm()[number - 1].values, option, items);
      else fields.get(option)?.choose(items);
    }
  });
  const home = fields.get(dataset.field).element;
  const input = number > 1 ? fields.get("also").findInput(number, dataset.field) : inputIn(home);
  unfold(input);
  input.focus();
}

// Whatever leads on from a result puts in use what it belongs with, even into a new tab.
function leadOn(target) {
  const ranked = fields.get("books")?.books[target.closest(".ranking a[href]")?.closest(".ranking > li").dataset.book - 1];
  const compared = fields.get("set")?.isCompared && fields.get("set").chosen;
  const number = target.closest("a.offer")?.dataset.book;
  const other = number > 1 && listBooks()[number - 1]; // the book that the advice is about
  if (other) update(`Use ${titleOf("book", other.id)}`, () => use("book", other.id));
  else if (ranked) {
    update(`Use ${titleOf("book", ranked.id)}`, () => {
      fields.get("books").items = fields.get("books").items; // or the list would follow the book in use
      use("book", ranked.id);
    });
  } else if (target.closest("a.offer") && compared) {
    update(`Use ${titleOf("dice", compared)}`, () => use("dice", compared)); // advice to do without new dice
  } else if (target.closest("#onward a[href], .files a[href], #use-dice")) takeUp(shown.made);
}

function reset() {
  update("Reset this form", () => {
    for (const field of fields.values()) {
      if (field.isPreference) delete record.preferences[field.name];
      if (field.isCompared) delete record.using.compared;
      else if (field.kind && (field.kind !== "book" || findOnForm("book"))) use(field.kind);
    }
    delete record.forms[prop];
    if (record.using.awaited === prop) delete record.using.awaited;
  });
  tellWithUndo("The form is as new. Your things are still on its menus.");
}

// A link may fill in fields, as #deck=flashcards does.
function takePresets() {
  const presets = [...new URLSearchParams(location.hash.slice(1))].filter(([name, value]) => value && fields.has(name));
  if (!presets.length) return;
  edit("Fill in the form", () => presets.forEach(([name, value]) => fields.get(name).choose([value])));
  history.replaceState(null, "", location.pathname);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  download();
});
for (const choice of ["click", "auxclick", "contextmenu"]) document.addEventListener(choice, ({ target }) => leadOn(target));
document.addEventListener("click", (event) => {
  const link = event.target.closest(".files a[href], .sheets a[href]");
  if (link) event.preventDefault();
  if (link?.matches(".files a")) download(link.textContent);
  else if (link && shown.check) enlarge(link);
  else if (event.target.dataset.field) follow(event.target);
  else if (event.target.id === "other-dice") {
    edit("Make other dice", () => (fields.get("seed").items = [String((parseInt(fields.get("seed").items[0]) || 0) + 1)]));
  }
});
// A picture is fetched only when it is scrolled to, by when its build may have gone.
document.addEventListener("error", async ({ target }) => {
  const mine = build;
  if (target.matches?.(".sheets img") && shown.made && shown.check && !(await isKept(shown.check)) && build === mine) start(has("hasDraft"));
}, true);
document.querySelector("#start-again").addEventListener("click", reset);
addEventListener("beforeunload", (event) => (isStoring() || downloads.size) && event.preventDefault());
// A page that comes back from the cache builds afresh, since the server may have let its files go.
addEventListener("pagehide", () => {
  stop();
  request = undefined;
});
addEventListener("hashchange", takePresets);

takePresets();
watch(refresh);
