// A rehearsal: one timed question after another, with the working after a miss.

import { button, element } from "./dom.js";
import { drawAction, drawActions, drawPads, drawRow, present } from "./practice-stage.js";

const { compare } = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

export async function rehearse(progress, fetchQuestion) {
  const chosen = progress.chooseNext();
  const question = await fetchQuestion(chosen.asked_by);
  if (!question) return;
  const { prompt, tiles, pads } = question;
  const start = performance.now();
  const drawTiles = () => tiles.length > 0 && drawRow(tiles);

  function judge(answer, tapped = []) {
    const seconds = Math.round((performance.now() - start) / 100) / 10;
    const isRight = [...chosen.answers, ...question.answers].some((each) => compare(each, answer) === 0);
    progress.mark(chosen, isRight, seconds);
    const lines = [...question.working, ...chosen.working].map((line) => element("li", {}, line));
    const next = drawAction("Next", () => {
      next.disabled = true;
      rehearse(progress, fetchQuestion);
    });
    present(
      isRight ? `Right, in ${seconds.toFixed(1)} s` : answer ? "Not that one" : "Here is the working",
      "Stop",
      drawTiles() || (tapped.length > 0 && drawRow(tapped, isRight ? "" : "wrong")),
      !isRight && element("ul", { className: "working" }, ...lines),
      drawActions(next),
      element("p", { className: "help" }, progress.describe()),
    );
  }

  const onTapped = (tapped) => judge(tapped.map((tile) => tile.value).join(" "), tapped);
  const input = pads.length ? drawPads(pads, "Take one back", onTapped) : drawBox(question, judge);
  present(prompt, "Stop", drawTiles(), input, button("Show me", () => judge("")));
}

function drawBox({ prompt, isNumber }, judge) {
  const box = element("input", {
    type: "text", ariaLabel: prompt, inputMode: isNumber ? "numeric" : "text", required: true,
    autocomplete: "off", autocapitalize: "none", spellcheck: false, enterKeyHint: "done",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    judge(box.value);
  };
  return element("form", { className: "controls", onsubmit }, box, element("button", { className: "button" }, "Check"));
}
