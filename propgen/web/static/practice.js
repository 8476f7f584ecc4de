// A practice screen: it fetches the cases for the things in use, and starts a rehearsal or a show.

import { button, byId, element, isSame } from "./dom.js";
import { Progress } from "./practice-progress.js";
import { rehearse } from "./practice-rehearsal.js";
import { playCards, race } from "./practice-shows.js";
import { closeStage, openStage } from "./practice-stage.js";
import { watch } from "./record.js";
import { Build } from "./server.js";
import { listEntriesInUse } from "./things.js";

const { screen, uses } = byId("practice").dataset;
const parts = [...document.querySelectorAll("[data-part]")];
let loading; // the request for the cases, and the things that it is for
let deck;
let starts = 0; // of rehearsals and shows, so that a late answer to the last one is dropped

const send = (verb, entries, onProgress) => new Build(`practice/${screen}/${verb}`, entries, onProgress);

// Asks Python about the things that the cases were made for. A failure ends the rehearsal or show.
async function ask(verb, fields = {}) {
  const pairs = Object.entries(fields).flatMap(([name, values]) => [values].flat().map((value) => [name, String(value)]));
  const askedIn = starts;
  const answer = await send(verb, [...loading.entries, ...pairs]).answer;
  if (askedIn !== starts) return null;
  if (!answer.errors) return answer;
  closeStage();
  showErrors(answer.errors);
  return null;
}

function showErrors(errors) {
  byId("status").textContent = errors.map((error) => error.message).join(" ");
}

async function load() {
  const entries = listEntriesInUse(...uses.split(" "));
  if (isSame(entries, loading?.entries)) return;
  loading?.build.abandon();
  closeStage();
  deck = null;
  byId("modes").hidden = true;
  byId("status").textContent = "Getting ready…";
  showProgress();
  const build = send("cases", entries, ({ label }) => (byId("status").textContent = `${label}…`));
  loading = { build, entries };
  const answer = await build.answer;
  if (build !== loading.build) return;
  showErrors(answer.errors ?? []);
  deck = answer.errors ? null : answer;
  byId("modes").hidden = !deck;
  byId("remedy")?.toggleAttribute("hidden", Boolean(deck));
  showProgress();
}

function showProgress() {
  byId("progress").replaceChildren(...(deck ? parts.map(drawProgress) : []));
}

function drawProgress({ dataset: { part }, textContent }) {
  const progress = new Progress(screen, part, deck);
  const forget = () => {
    if (confirm("Forget how well you know these, and start again?")) progress.forget();
    showProgress();
  };
  const cases = progress.cases.map((each) => element("li", { className: progress.rate(each), title: progress.rate(each) }, each.label));
  return element(
    "section",
    {},
    element("h2", {}, part ? textContent.split(": ").at(-1) : "Your progress"),
    element("p", {}, progress.describe()),
    element("details", {}, element("summary", {}, "Each one, commonest first"), element("ul", {}, ...cases)),
    progress.turn > 0 && button("Start again", forget),
  );
}

byId("modes").onclick = ({ target: { dataset } }) => {
  starts += 1;
  byId("status").textContent = "";
  if ("part" in dataset) {
    openStage("rehearsal", "en");
    rehearse(new Progress(screen, dataset.part, deck), (fields) => ask("question", { ...fields, part: dataset.part }));
  } else if (dataset.show) {
    openStage("show", deck.language);
    (dataset.show === "race" ? race : playCards)(deck, ask, dataset.show);
  }
};
byId("stage").addEventListener("close", showProgress);

watch(load);
