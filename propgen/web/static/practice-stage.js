// The stage, which covers the page during a rehearsal or a show, and the tiles that stand on it.

import { button, element } from "./dom.js";

const stage = document.getElementById("stage");
const scene = document.getElementById("scene");

export function openStage(mode, language) {
  Object.assign(scene, { className: mode, lang: language }).replaceChildren();
  stage.showModal();
  // An iPhone has no full screen, and the stage fills its window anyway.
  if (mode === "show") scene.requestFullscreen?.().catch(() => {});
}

export function closeStage() {
  stage.close();
}

stage.addEventListener("close", () => document.fullscreenElement && document.exitFullscreen());

// Replaces all that is on the stage. Space or Enter then presses its first control.
export function present(heading, closeLabel, ...parts) {
  const close = button("×", closeStage, { className: "close", ariaLabel: closeLabel });
  scene.replaceChildren(element("h2", { ariaLive: "polite" }, heading), ...parts.filter(Boolean), close);
  (scene.querySelector("input, .button") ?? scene.querySelector(".pad button"))?.focus({ preventScroll: true });
}

export const drawAction = (text, onclick) => button(text, onclick, { className: "button" });
export const drawActions = (...actions) => element("div", { className: "controls" }, ...actions);

export function drawRow(tiles, className = "") {
  const row = element("div", { className: `row ${className}` }, ...tiles.map((tile) => drawTile(tile)));
  row.style.setProperty("--tiles", tiles.length);
  return row;
}

function drawTile({ value, label, look }, tag = "span") {
  const tile = element(tag, { className: `tile ${look}`, ariaLabel: label ? null : "face down" }, label);
  tile.dataset.value = value;
  return tile;
}

// Takes one tap on each pad in turn, and then hands over the tiles that were tapped.
export function drawPads(pads, undoLabel, onDone) {
  const tapped = [];
  const holder = element("div", { className: "pads" });

  function drawKey(tile) {
    const disabled = Boolean(tile.label) && tapped.some((each) => each.value === tile.value);
    return Object.assign(drawTile(tile, "button"), { type: "button", disabled, onclick: () => change(() => tapped.push(tile)) });
  }

  function change(edit) {
    const place = [...holder.querySelectorAll(".pad button")].indexOf(document.activeElement);
    edit();
    if (tapped.length === pads.length) {
      holder.inert = true;
      onDone(tapped);
      return;
    }
    const keys = pads[tapped.length].map(drawKey);
    const pad = element("div", { className: keys.length > 6 ? "pad deck" : "pad" }, ...keys);
    const slots = pads.map((_, index) => tapped[index] ?? { value: "", label: " ", look: "card empty" });
    const undo = button(undoLabel, () => change(() => tapped.pop()), { disabled: !tapped.length });
    holder.replaceChildren(...(pads.length > 1 ? [drawRow(slots, "tapped"), pad, undo] : [pad]));
    if (place >= 0) [...keys.slice(place), ...keys].find((key) => !key.disabled).focus({ preventScroll: true });
  }

  change(() => {});
  return holder;
}
