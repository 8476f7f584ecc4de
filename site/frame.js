// Runs first in each of propgen's pages. It hands their requests and their links to the shell.
// Requests go straight there, since browsers stop a service worker that waits for a long build.

(() => {
  const { shell } = parent;
  const licences = new URL("NOTICES.txt", document.currentScript.src);
  const fetchFromHost = fetch;
  const leaving = new AbortController();

  // WebKit cannot read back a request whose form holds a file, so forms are encoded here.
  function encodeForm(form) {
    const boundary = crypto.randomUUID();
    const quote = (name) => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
    const parts = [...form].flatMap(([name, value]) => {
      const file = value instanceof Blob ? `; filename=${quote(value.name)}` : "";
      return [`--${boundary}\r\nContent-Disposition: form-data; name=${quote(name)}${file}\r\n\r\n`, value, "\r\n"];
    });
    return new Blob([...parts, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` });
  }

  window.fetch = async (resource, options) => {
    const request = new Request(resource, options);
    if (!shell.isForPython(request.url)) return fetchFromHost(request);
    const { method, url, signal } = request;
    const body = options?.body instanceof FormData ? encodeForm(options.body) : await request.blob();
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      let stream;
      const chunks = new ReadableStream({
        start: (controller) => (stream = controller),
        cancel: () => stop(),
      });
      const hangUp = shell.ask({ method, url, type: body.type, body }, ({ head, chunk, failure }) => {
        if (leaving.signal.aborted) return;
        if (failure) fail(new Error(failure));
        else if (head) resolve(new Response(head.status === 204 ? null : chunks, head));
        else if (chunk) stream?.enqueue(new Uint8Array(chunk));
        else stream?.close();
      });
      function fail(error) {
        reject(error);
        stream?.error(error);
        stream = null;
      }
      function stop() {
        stream = null;
        hangUp();
      }
      (options?.signal ?? signal).addEventListener("abort", ({ target }) => {
        fail(target.reason);
        hangUp();
      });
      leaving.signal.addEventListener("abort", stop);
    });
  };
  addEventListener("pagehide", () => leaving.abort());

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const isForNewTab = link?.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || event.defaultPrevented || isForNewTab || !shell.isPage(link.href)) return;
    event.preventDefault();
    shell.open(link.href);
  });

  const follow = () => shell.followFrame(location.href);
  const { replaceState } = history;
  history.replaceState = (...values) => {
    replaceState.apply(history, values);
    follow();
  };
  addEventListener("hashchange", follow);
  follow();

  // On a first visit the page's scripts may come after the user has chosen a file.
  const missed = new Set();
  const remember = ({ target }) => target.type === "file" && missed.add(target);
  addEventListener("change", remember);

  addEventListener("DOMContentLoaded", () => {
    removeEventListener("change", remember);
    for (const input of missed) input.dispatchEvent(new Event("change", { bubbles: true }));
    const link = Object.assign(document.createElement("a"), { href: licences, target: "_blank", textContent: "Licences" });
    document.querySelector("footer")?.append(link);
  });
})();
