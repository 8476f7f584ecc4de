// The shows, for a projector. Their words come in the language in use, and explain nothing.

import { element } from "./dom.js";
import { drawAction, drawActions, drawPads, drawRow, present } from "./practice-stage.js";

const FACE_DOWN = { value: "", label: "", look: "card back" };

// The dice roll, the class races the teacher, and the sum is then worked in columns.
export function race({ words, carryRow, language }, ask) {
  const wins = { teacher: 0, class: 0 };
  const drawScore = () => element("p", { className: "score" }, `${words.teacher} ${wins.teacher} – ${wins.class} ${words.class}`);

  async function roll() {
    const question = await ask("question");
    if (!question) return;
    const start = performance.now();
    const win = (side) => {
      wins[side] += 1;
      const seconds = ((performance.now() - start) / 1000).toLocaleString(language, { maximumFractionDigits: 1 });
      present(`${words[side]} · ${seconds} s`, words.close, drawColumns(question.columns, carryRow), drawActions(drawScore(), drawAction(words.roll, roll)));
    };
    const sides = Object.keys(wins).map((side) => drawAction(words[side], () => win(side)));
    present(words.title, words.close, drawRow(question.tiles, "rolling"), drawActions(...sides));
  }

  present(words.title, words.close, drawRow(Array(3).fill({ value: "", label: "?", look: "die" })), drawActions(drawAction(words.roll, roll)));
}

// A digit of the total, and the carry that it leaves, appear column by column from the right.
function drawColumns({ carries, rows, total }, carryRow) {
  const drawLine = (cells, className = "") =>
    element("tr", { className }, ...cells.map((text, index) => {
      const cell = element("td", {}, text);
      cell.style.setProperty("--place", cells.length - 1 - index);
      return cell;
    }));
  const lines = rows.map((row) => drawLine(row));
  lines.splice(carryRow === "top" ? 0 : lines.length, 0, drawLine(carries, "carries"));
  const table = element("table", { className: "columns" }, ...lines, drawLine(total, "total"));
  table.style.setProperty("--rows", lines.length + 1);
  return table;
}

// The screen takes one part in the five-card trick: "assistant" or "magician".
export function playCards({ words, pads }, ask, part) {
  function pick(heading = words[part]) {
    present(heading, words.close, drawPads(pads[part], words.undo, lay));
  }

  async function lay(tapped) {
    const play = await ask("play", { part, tapped: tapped.map((tile) => tile.value) });
    if (!play) return;
    if (!play.hidden) return pick(words.puzzled);
    const heading = part === "assistant" ? words.shown : words.named;
    const draw = (last, look) => drawRow([...play.shown, last], `laid ${look} ${play.isSideways ? "sideways" : ""}`);
    const turn = () => present(heading, words.close, draw(play.hidden, "turned"), drawActions(drawAction(words.again, () => pick())));
    present(heading, words.close, draw(FACE_DOWN, ""), drawActions(drawAction(words.turn, turn)));
  }

  pick();
}
