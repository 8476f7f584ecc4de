// Serves one version of the site. The build puts `BUILD`, its list of files, above this line.
//
// The host has each file gzipped, under a name made from its contents. So no file of another
// version can ever be served, and one that two versions share is fetched once.

const ROOT = new URL(".", location).href;
const NOT_FETCHED = "A part that this needs could not be fetched. Check your connection, then reload.";
const POLICY = "default-src 'self' 'unsafe-eval'"; // for the Python worker: it may ask no other host
const REPORT_MS = 150;
const downloads = new Map(); // by stored name: {promise, done, total}
const abandoned = new Set(); // the requests whose pages have hung up

const openCache = () => caches.open(`propgen ${ROOT}`);
const storedName = (request) => request.url.slice(ROOT.length);
const withoutDigest = (name) => name.replace(/\/[0-9a-f]+-/, "/");
const pathOf = (href) => href.replace(/[?#].*/, "").slice(ROOT.length).replace(/\/?(index\.html)?$/, "");
const isShell = ({ frameType, url }) => frameType !== "nested" && url.startsWith(ROOT) && BUILD.pages.includes(pathOf(url));
const findShells = async () => (await clients.matchAll({ includeUncontrolled: true })).filter(isShell);

// A new version first fetches all that the old one had, so what worked offline still does.
addEventListener("install", (event) => event.waitUntil((async () => {
  const had = (await (await openCache()).keys()).map(storedName).map(withoutDigest);
  await Promise.all(Object.values(BUILD.files).filter((file) => had.includes(withoutDigest(file.name))).map(readFile));
})()));

addEventListener("activate", (event) => event.waitUntil((async () => {
  const cache = await openCache();
  const wanted = ["paper", ...Object.values(BUILD.files).map((file) => file.name)];
  for (const request of await cache.keys()) if (!wanted.includes(storedName(request))) await cache.delete(request);
})()));

addEventListener("message", (event) => event.waitUntil((async ({ ask, id, paths }) => {
  if (ask === "claim") await clients.claim();
  if (ask === "abandon") abandoned.add(id);
  if (ask === "keep") await Promise.allSettled(paths.map((path) => readFile(BUILD.files[path]))).then(reportProgress);
  if (ask === "take over") await skipWaiting();
  if (ask === "take over if alone" && (await findShells()).length < 2) await skipWaiting();
})(event.data)));

addEventListener("fetch", (event) => {
  const answer = event.request.url.startsWith(ROOT) && route(event.request);
  if (answer) event.respondWith(answer.catch(() => new Response(NOT_FETCHED, { status: 503 })));
});

// Gives nothing for an address that is not ours, since the host may have other things under it.
function route(request) {
  const path = pathOf(request.url);
  if (request.method !== "GET") return null;
  if (BUILD.pages.includes(path)) return request.destination === "document" ? serveHtml("index.html") : servePage(path);
  if (path in BUILD.files) return serveFile(BUILD.files[path]);
  if (path === "build.json") return Promise.resolve(new Response(JSON.stringify(BUILD)));
  if (path === "abandoned") return Promise.resolve(new Response(abandoned.has(request.url.split("?")[1]) ? "yes" : ""));
  return BUILD.routes.includes(path.split("/")[0]) ? askShells(request.url) : null;
}

async function servePage(path) {
  const paper = await (await openCache()).match(`${ROOT}paper`); // the shell has chosen it
  return serveHtml(`pages/${(await paper?.text()) ?? "a4"}/${path}`, BUILD.pageHeaders);
}

async function serveHtml(path, headers) {
  const html = await (await readFile(BUILD.files[path])).text();
  return new Response(html.replaceAll(`${BUILD.placeholder}/`, new URL(ROOT).pathname), {
    headers: { ...headers, "Content-Type": "text/html; charset=utf-8" },
  });
}

async function serveFile(file) {
  const headers = { "Content-Type": file.type, "Content-Security-Policy": POLICY, "Cache-Control": "no-store" };
  return new Response(await readFile(file), { headers });
}

async function readFile(file) {
  const kept = await (await openCache()).match(ROOT + file.name);
  if (kept) return kept.blob();
  if (!downloads.has(file.name)) {
    const download = { done: 0, total: file.size };
    downloads.set(file.name, download);
    download.promise = fetchFile(file, download).finally(() => {
      downloads.delete(file.name);
      reportProgress();
    });
  }
  return downloads.get(file.name).promise;
}

// Unpacking fails on a file that is cut short, or on a log-in page sent in its place.
async function fetchFile(file, download) {
  const response = await fetch(ROOT + file.name);
  if (response.status === 404) registration.update().catch(() => {}); // the host may have moved on
  if (!response.ok) throw new Error(response.statusText);
  const counter = new TransformStream({
    transform(chunk, onward) {
      download.done += chunk.length;
      reportProgress();
      onward.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).blob();
  // With no room to keep it, it still serves for now.
  await (await openCache()).put(ROOT + file.name, new Response(blob)).catch(() => {});
  return blob;
}

let nextReport;
function reportProgress() {
  nextReport ??= setTimeout(async () => {
    const shells = await findShells();
    const progress = Object.fromEntries([...downloads].map(([name, { done }]) => [name, done]));
    nextReport = undefined;
    for (const shell of shells) shell.postMessage({ progress });
  }, REPORT_MS);
}

// A preview's picture, or a link opened in a new tab. Only the tab that built it has it.
async function askShells(url) {
  const ask = (shell) => new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data.status < 400 ? resolve(new Response(data.body, data)) : reject());
    shell.postMessage({ url }, [port2]);
  });
  const shells = await findShells();
  return Promise.any(shells.map(ask)).catch(() => new Response("That file is no longer kept. Make it again.", { status: 404 }));
}
