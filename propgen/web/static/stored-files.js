// The user's files, which stay in the browser under their tickets. The server only borrows them.

import { listFiles, record } from "./record.js";
import { app, makeTicket } from "./things.js";

const STORE = "files";

// Stores the file, and returns the item that stands for it in the record.
export async function keepFile(file) {
  const bytes = await file.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const digest = [...hash.slice(0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const known = listFiles(record.things).find((each) => each.digest === digest && each.name === file.name);
  const ticket = known?.ticket ?? makeTicket();
  await storeBytes(ticket, bytes);
  return { ticket, name: file.name, digest, isPhoto: isPhoto(file) };
}

export const isPhoto = (file) => app.photoSuffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix));

// As bytes, since Safari's private windows cannot store a blob.
export async function storeBytes(ticket, bytes) {
  await transact("readwrite", (store) => store.put(bytes, ticket)).catch(() => {
    throw new Error("This browser has no room to keep that. Delete a book for good under My things, or free some disk space.");
  });
}

// Resolves to nothing if the browser no longer has it.
export async function readFile(ticket) {
  const bytes = await transact("readonly", (store) => store.get(ticket));
  return bytes && new Blob([bytes]);
}

export const deleteFiles = (tickets) => transact("readwrite", (store) => tickets.forEach((ticket) => store.delete(ticket)));
export const deleteAllFiles = () => transact("readwrite", (store) => store.clear());

// The database is closed each time, since a page that holds it open is not kept for Back.
function transact(mode, act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("propgen");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = act(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request?.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}
