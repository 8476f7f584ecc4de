// A prop's page. Whenever the record changes, the fields are redrawn from it, and if the request
// that it stands for has changed too, the result goes stale and is built again.

import { showBar } from "./bar.js";
import { listBooksOnForm } from "./books.js";
import { edit, fields, findComparedDice, findOnForm, form, listFormEntries, prop, showFields, unfold, unfoldChanged } from "./fields.js";
import { isStoring, showFiles, waitForStoring } from "./files.js";
import { keepDice, useMade } from "./made.js";
import { tellWithUndo } from "./notice.js";
import { dropLastingProblems, findInputIn, showProblems } from "./problems.js";
import { put, record, update, watch } from "./record.js";
import { markStale, showDelivery, showProgress, showRecordInResult, showResult, shown } from "./result.js";
import { saveUrl } from "./saving.js";
import { Build, isKept, locate } from "./server.js";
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
const listRequest = () => [...listFormEntries(), ["typed", listTypedWords(listBooks())]];

function showForm() {
  showFields();
  for (const menu of settings) menu.show();
  for (const link of form.querySelectorAll("a[data-template]")) {
    const template = link.dataset.template.replace("{language}", fields.get("language")?.items[0]);
    link.href = locate(template.replace("dice-en", "english")); // the first wording has an older name
  }
  showFiles();
  showRecordInResult();
  showBar();
}

// Keeps the field being typed in still, since an edit may start a thing whose menu appears above it.
function keepFocusInPlace(show) {
  const input = document.activeElement;
  const { top } = input.getBoundingClientRect();
  show();
  if (input.matches("input, select, textarea") && input.offsetParent) scrollBy(0, input.getBoundingClientRect().top - top);
}

function refresh() {
  keepFocusInPlace(showForm);
  const now = JSON.stringify([listRequest(), isStoring(), listBookIds()]);
  if (now === request) return useMadeIfAwaited();
  const isFirst = request === undefined;
  request = now;
  stopBuild();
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
  pause = setTimeout(startBuild, isFirst ? 0 : app.typingPause, has("hasDraft"));
}

// Dice go into use when they were asked for, even before a reload, but not when a page is only opened.
function useMadeIfAwaited() {
  if (record.using.awaited === prop && shown.made) useMade(shown.made, { isAwaited: true });
}

function clearStage() {
  showProgress();
  showProblems([]);
  showResult({ html: "" }, []);
}

function stopBuild() {
  clearTimeout(pause);
  build?.abandon();
  build = undefined;
}

function startBuild(isDraft) {
  stopBuild();
  const books = listBookIds();
  const url = `props/${prop}/build${isDraft ? "?draft" : ""}`;
  const thisBuild = new Build(url, listRequest(), (progress) => build === thisBuild && showProgress(progress));
  thisBuild.isReusable = !isDraft;
  thisBuild.answer.then((answer) => {
    if (answer.errors) thisBuild.isReusable = false;
    if (build === thisBuild) showAnswer(answer, books);
  });
  build = thisBuild;
}

function showAnswer(answer, books) {
  const { html, errors = [], cautions } = answer;
  showProgress();
  if (html) showResult(answer, books);
  if (errors.length) markStale();
  document.querySelector("#waiting-words").hidden = !(errors.length && hasWordsWithoutBoxes());
  showProblems(errors, { cautions });
  showBar();
  useMadeIfAwaited();
}

// Saves all the files, or the one named, for the form as it was when pressed.
async function download(name) {
  if (isStoring() && !(await waitForStoring())) return;
  const isReused = build?.isReusable;
  if (!isReused) {
    startBuild(false);
    showProgress({ label: has("makesFiles") ? "Making your files" : "Working it out" });
  }
  const thisBuild = build;
  if (downloads.has(thisBuild) && !name) return;
  if (has("makesFiles")) {
    downloads.add(thisBuild);
    thisBuild.isWanted = true;
    showDelivery("Your files will follow in a moment.");
  }
  const answer = await thisBuild.answer;
  const isGone = answer.download && isReused && !(await isKept(answer.check));
  if (isGone) thisBuild.isReusable = false;
  else await deliver(thisBuild, answer, name).catch((error) => showDelivery(`Nothing was saved. ${error.message}`));
  downloads.delete(thisBuild);
  if (isGone && build === thisBuild) download(name);
  else if (isGone) showDelivery("Nothing was saved. Press Download again.");
}

async function deliver(thisBuild, { errors, download: all, check, made }, name) {
  const isCurrent = build === thisBuild;
  if (errors && (isCurrent || thisBuild.isWanted)) {
    showDelivery(isCurrent ? "Nothing was made. See the message." : `Nothing was made. ${errors[0].message}`);
    if (isCurrent) showProblems(errors, { insist: true });
  } else if (all) {
    if (isCurrent) useMade(made);
    else if (made?.dice) update(`Keep ${made.dice.label}`, () => keepDice(made.dice));
    await saveUrl(name ? `${check}/files/${encodeURIComponent(name)}` : all);
    showDelivery(isCurrent ? "Saved to your downloads." : "Saved as the form was when you pressed, before your latest change.");
  } else if (isCurrent && !has("makesFiles")) {
    document.querySelector("#report")?.parentNode.scrollIntoView({ block: "nearest" });
  } else showDelivery("");
}

// Opens a picture in a window of its own. If its build has gone, makes the preview again instead.
async function enlarge(link) {
  const { href } = link;
  if (await isKept(shown.check)) window.open(href);
  else startBuild(has("hasDraft"));
}

// Makes all the changes that a message's button offers, and goes to the field that it names.
function takeOffer({ dataset, textContent }) {
  const [number, changes] = [Number(dataset.book), Object.entries(JSON.parse(dataset.changes))];
  edit(textContent, () => {
    for (const [option, value] of changes) {
      const items = value === null ? undefined : [value];
      if (number > 1) put(listBooksOnForm()[number - 1].values, option, items);
      else fields.get(option)?.choose(items);
    }
  });
  const home = fields.get(dataset.field).element;
  const input = number > 1 ? fields.get("also").findInput(number, dataset.field) : findInputIn(home);
  unfold(input);
  input.focus();
}

// Before a link in a result is followed, even into a new tab, puts in use the dice or book that it is for.
function useLinkedThing(target) {
  const row = target.closest(".ranking a[href]")?.closest(".ranking > li");
  const ranked = row && fields.get("books").books[row.dataset.book - 1];
  const compared = findComparedDice();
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
  } else if (target.closest("#onward a[href], .files a[href], #use-dice")) useMade(shown.made);
}

function resetForm() {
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
for (const choice of ["click", "auxclick", "contextmenu"]) document.addEventListener(choice, ({ target }) => useLinkedThing(target));
document.addEventListener("click", (event) => {
  const link = event.target.closest(".files a[href], .sheets a[href]");
  if (link) event.preventDefault();
  if (link?.matches(".files a")) download(link.textContent);
  else if (link && shown.check) enlarge(link);
  else if (event.target.dataset.field) takeOffer(event.target);
  else if (event.target.id === "other-dice") {
    edit("Make other dice", () => (fields.get("seed").items = [String((parseInt(fields.get("seed").items[0]) || 0) + 1)]));
  }
});
// A picture is fetched only when it is scrolled to, by when its build may have gone.
document.addEventListener("error", async ({ target }) => {
  const thisBuild = build;
  if (target.matches?.(".sheets img") && shown.made && shown.check && !(await isKept(shown.check)) && build === thisBuild) startBuild(has("hasDraft"));
}, true);
document.querySelector("#start-again").addEventListener("click", resetForm);
addEventListener("beforeunload", (event) => (isStoring() || downloads.size) && event.preventDefault());
// A page that comes back from the cache builds afresh, since the server may have let its files go.
addEventListener("pagehide", () => {
  stopBuild();
  request = undefined;
});
addEventListener("hashchange", takePresets);

takePresets();
watch(refresh);
