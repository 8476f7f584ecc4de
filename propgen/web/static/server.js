// Requests to propgen.

const UNREACHABLE = "Cannot reach propgen. Is it still running?";

export async function post(url, body, signal) {
  const response = await fetch(url, { method: "POST", body, signal }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.status === 413) throw new Error("That is more than propgen takes at once.");
  if (!response.ok) throw new Error(`propgen refused the request: ${response.statusText}.`);
  return response;
}

// The server lets a build's files go when it has many newer ones, or is restarted.
export function isKept(url) {
  return fetch(url, { cache: "no-store" })
    .then((response) => response.json())
    .then((answer) => answer.isKept, () => false);
}

// One build of these [name, item] pairs. Its `answer` has the result's `html`, or `errors`.
export class Build {
  #controller = new AbortController();
  isWanted = false; // Download was pressed, so it must finish whatever happens to the form

  constructor(url, entries, onProgress) {
    this.answer = this.#run(url, entries, onProgress).catch((error) => ({
      errors: [{ message: error instanceof TypeError ? UNREACHABLE : error.message }],
    }));
  }

  // Hanging up is what tells the server to stop.
  abandon() {
    if (!this.isWanted) this.#controller.abort();
  }

  async #run(url, entries, onProgress) {
    const response = await post(url, asFormData(entries), this.#controller.signal);
    for await (const line of linesOf(response)) {
      if (!line.progress) return line;
      onProgress(line.progress);
    }
    throw new Error(UNREACHABLE);
  }
}

function asFormData(entries) {
  const body = new FormData();
  for (const [name, item] of entries) {
    if (item.ticket) body.append(name, `kept:${item.ticket}/${item.name}`);
    else if (item.text) body.append(name, new Blob([item.text]), item.name);
    else body.append(name, item);
  }
  return body;
}

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (text + chunk.value).split("\n");
    text = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}
