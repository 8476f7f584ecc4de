// The outer page. It shows propgen's own page in a frame, so that Python outlives each form, and
// keeps the address bar, the title and Back in step with it.

import { showNotice } from "./notices.js";
import { Python } from "./python.js";

const ROOT = new URL(".", import.meta.url);
const workers = navigator.serviceWorker;
const frame = document.querySelector("iframe");
const build = await (await fetch(new URL("build.json", ROOT))).json();
// Intl.Locale would throw for a system with no language set, whose browser may give "C".
const country = navigator.language.match(/-([a-z]{2})\b/i)?.[1].toUpperCase() ?? "";
const python = new Python(build, country);
const otherTabs = new BroadcastChannel(ROOT.href);

// Null for an address outside the site.
function pathOf(href) {
  const { origin, pathname } = new URL(href);
  const address = origin + pathname;
  return address.startsWith(ROOT.href) ? address.slice(ROOT.href.length).replace(/\/?(index\.html)?$/, "") : null;
}

function showCurrentAddress() {
  const address = ROOT + pathOf(location.href) + location.search + location.hash;
  if (frame.contentWindow.location.href !== address) frame.contentWindow.location.replace(address);
}

// What frame.js may ask for.
window.shell = {
  isPage: (href) => build.pages.includes(pathOf(href)),
  isForPython: (href) => build.routes.includes(pathOf(href)?.split("/")[0]) && !(pathOf(href) in build.files),
  followFrame: (href) => history.replaceState(history.state, "", href),
  open(href) {
    history.replaceState({ scrolled: frame.contentWindow.scrollY }, "");
    if (href !== location.href) history.pushState(null, "", href);
    frame.contentWindow.location.replace(href);
  },
  ask(request, onReply) {
    if (pathOf(request.url) === "forget") otherTabs.postMessage(request);
    return python.ask(request, onReply);
  },
};
otherTabs.onmessage = ({ data }) => python.ask(data, () => {});

workers.onmessage = async ({ data, ports: [port] }) => {
  if (data.progress) python.showDownloads(data.progress);
  else port.postMessage(await python.get(data.url));
};

// A new version waits until it is asked for, or until a lone tab is reloaded. Then all tabs move.
async function watchForNewVersion() {
  const registration = await workers.ready;
  const offer = () => registration.waiting && showNotice("A new version of propgen is ready.", {
    label: "Use it",
    act: () => registration.waiting.postMessage({ ask: "take over" }),
  });
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  workers.addEventListener("controllerchange", () => {
    python.stop("propgen has moved to a new version.");
    location.reload();
  });
  registration.addEventListener("updatefound", watch);
  registration.waiting?.postMessage({ ask: "take over if alone" });
  watch();
  offer();
  registration.update().catch(() => {}); // offline
}

frame.addEventListener("load", () => {
  document.title = frame.contentDocument.title;
  frame.contentWindow.focus();
  if (history.state?.scrolled) frame.contentWindow.scrollTo({ top: history.state.scrolled, behavior: "instant" });
  python.start(); // only now, so that the page has the connection to itself
});
addEventListener("popstate", showCurrentAddress);

const paper = build.letterCountries.includes(country) ? "letter" : "a4";
await (await caches.open(`propgen ${ROOT}`)).put(`${ROOT}paper`, new Response(paper));
const scripts = Object.keys(build.files).filter((path) => /^static.*\.(js|css)$/.test(path));
workers.controller.postMessage({ ask: "keep", paths: scripts }); // side by side, not import by import
showCurrentAddress();
watchForNewVersion();
