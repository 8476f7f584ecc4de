// All that the page remembers, in one record in the browser's local storage. The fields, the
// request for a build and the "In use" bar are each drawn from it, and every edit is a change to it.
//
//   carried  {option: items}               one value for every prop that has the option
//   forms    {prop: {option: items}}       the other options, prop by prop
//            {"prop book": {…}}            corrections and word lists, also book by book
//   own      {option: items}               the user's dice, stacks and lists, which stay on the menu
//   words    {book: {name, places}}        words typed into the boxes, by book and then by place
//
// An item is a string, or an upload that the server keeps {ticket, name, digest, isPhoto, book},
// or a file that is only text {name, text, label, slot}.

const KEY = "propgen";
const EMPTY = { carried: {}, forms: {}, own: {}, words: {} };
const listeners = [];

export const state = structuredClone(EMPTY);

export function update(change) {
  const before = tickets();
  change();
  try {
    localStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    // With storage off or full, the record lasts as long as this page does.
  }
  const after = tickets();
  release(before.filter((ticket) => !after.includes(ticket)));
  announce();
}

// Has the server delete uploads that nothing refers to.
export function release(tickets) {
  const body = new URLSearchParams(tickets.map((ticket) => ["ticket", ticket]));
  if (tickets.length) navigator.sendBeacon("/uploads/remove", body);
}

// The listener is called now, after each change, and whenever the user comes back to the page.
export function watch(listener) {
  listeners.push(listener);
  listener();
}

export function forgetEverything() {
  update(() => Object.assign(state, structuredClone(EMPTY)));
  return fetch("/forget", { method: "POST" });
}

// With no items, the option goes back to its default.
export function put(table, option, items) {
  if (items) table[option] = items;
  else delete table[option];
}

// Offers an item on its option's menu from now on, in place of its earlier version.
export function keepOnMenu(option, item) {
  state.own[option] = [...(state.own[option] ?? []).filter((each) => slotOf(each) !== slotOf(item)), item];
}

export const slotOf = (item) => item.slot ?? item.name;
export const nameOf = (item) => item.label ?? item.name;
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// The different books among these uploads. Photos that were added together count as one.
export const booksIn = (items = []) => [...new Set(items.map(bookOf))];
export const bookOf = (upload) => upload.book ?? upload.digest;

function tickets() {
  const tables = [state.carried, state.own, ...Object.values(state.forms)];
  return tables.flatMap((table) => Object.values(table).flat()).flatMap((item) => item.ticket ?? []);
}

function announce() {
  for (const listener of listeners) listener();
}

// Another tab may have changed the record, or a later page while this one lay in the cache.
function reload() {
  try {
    Object.assign(state, structuredClone(EMPTY), JSON.parse(localStorage.getItem(KEY)));
  } catch {
    // As above.
  }
  if (!document.hidden) announce();
}

reload();
addEventListener("storage", reload);
addEventListener("pageshow", reload);
document.addEventListener("visibilitychange", reload);
