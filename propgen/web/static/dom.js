// Small helpers for making and filling elements.

export const byId = (id) => document.getElementById(id);

// Any child that is false or empty is left out.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function button(text, onclick, properties = {}) {
  return element("button", { type: "button", className: "small", onclick, ...properties }, text);
}

// Sets an input's text only if it differs, since setting it moves the caret.
export function fill(input, text) {
  if (input.value !== text) input.value = text;
}

// Replaces the children only if `facts` have changed, so that the focus stays where it is.
export function redraw(parent, facts, draw) {
  const key = JSON.stringify(facts);
  if (parent.drawnFor === key) return;
  parent.drawnFor = key;
  parent.replaceChildren(...draw());
}

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const formatCount = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
