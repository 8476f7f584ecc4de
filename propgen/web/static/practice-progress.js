// How well each case is known, and which to ask next. It is kept in local storage as
//
//   {deck: {turn, marks: {key: {streak, due, seconds}}}}
//
// `turn` counts the questions, and a case comes back at the turn when it is `due`.

import { PRACTICE } from "./record.js";

const KNOWN = 2; // right answers in a row
const FIRST_GAP = 2; // other questions before a miss comes back; it doubles with each right answer

function readAll() {
  try {
    return JSON.parse(localStorage.getItem(PRACTICE)) ?? {};
  } catch {
    return {};
  }
}

export class Progress {
  #id;
  #last;

  constructor(screen, part, deck) {
    this.#id = `${screen} ${part} ${deck.deck}`;
    this.deck = deck;
    this.cases = deck.cases.toSorted((one, other) => other.chance - one.chance);
    Object.assign(this, { turn: 0, marks: {} }, readAll()[this.#id]);
  }

  // A miss that is due, then any other case that is, then the commonest new one.
  chooseNext() {
    const others = this.cases.filter((each) => each !== this.#last);
    const mark = (each) => this.marks[each.key];
    const due = others.filter((each) => mark(each)?.due <= this.turn);
    this.#last =
      due.find((each) => mark(each).streak === 0) ??
      due[0] ??
      others.find((each) => !mark(each)) ??
      others.toSorted((one, other) => mark(one).due - mark(other).due)[0] ??
      this.#last;
    return this.#last;
  }

  mark({ key }, isRight, seconds) {
    const streak = isRight ? (this.marks[key]?.streak ?? 0) + 1 : 0;
    this.turn += 1;
    this.marks[key] = { streak, due: this.turn + FIRST_GAP * 2 ** streak, seconds: isRight ? seconds : undefined };
    this.#save({ turn: this.turn, marks: this.marks });
  }

  forget() {
    this.#save(undefined);
  }

  rate({ key }) {
    const streak = this.marks[key]?.streak;
    if (streak === undefined) return "new";
    if (streak === 0) return "missed";
    return streak >= KNOWN ? "known" : "learning";
  }

  describe() {
    const known = this.cases.filter((each) => this.rate(each) === "known");
    const share = Math.round(100 * known.reduce((sum, each) => sum + each.chance, 0));
    const times = this.cases.flatMap((each) => this.marks[each.key]?.seconds ?? []).sort((one, other) => one - other);
    const speed = times.length ? ` You usually take ${times[Math.floor(times.length / 2)].toFixed(1)} s.` : "";
    return `You know ${known.length} of ${this.cases.length} ${this.deck.noun}, or ${share}% of ${this.deck.of}.${speed}`;
  }

  #save(value) {
    try {
      localStorage.setItem(PRACTICE, JSON.stringify({ ...readAll(), [this.#id]: value }));
    } catch {
      // The page already says when the browser keeps nothing.
    }
  }
}
