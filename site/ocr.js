// Runs ONNX models for python/onnxruntime.py, on onnxruntime-web's WebAssembly.
//
// The package's own JavaScript wraps these calls in promises, which Python could wait for only with
// JSPI. The calls themselves block. They are listed in its lib/wasm/wasm-types.ts: check them there
// when its version changes.

const FLOAT = 1, ON_CPU = 1, ALL_OPTIMISATIONS = 99, IN_SEQUENCE = 0, ERRORS_ONLY = 3;
const WORD = 4;

export async function loadOcr(root) {
  // A failed import is remembered, so each try has an address of its own.
  const { default: instantiate } = await import(`${root}ocr/runtime.mjs?${Date.now()}`);
  const ort = await instantiate({ numThreads: 1, locateFile: () => `${root}ocr/runtime.wasm`, printErr: console.warn });

  const readWords = (at, count) => Array.from({ length: count }, (_, n) => ort.getValue(at + n * WORD, "i32") >>> 0);

  function pushWords(words) {
    const at = ort.stackAlloc(words.length * WORD);
    words.forEach((word, n) => ort.setValue(at + n * WORD, word, "i32"));
    return at;
  }

  function check(isWell) {
    if (isWell) return;
    const error = pushWords([0, 0]);
    ort._OrtGetLastError(error, error + WORD);
    throw new Error(ort.UTF8ToString(readWords(error, 2)[1]));
  }

  function copyIn(bytes) {
    const at = ort._malloc(bytes.length) >>> 0;
    if (!at) throw new Error("Out of memory");
    ort.HEAPU8.set(bytes, at);
    return at;
  }

  function openModel(bytes, inputName, outputName) {
    const options = ort._OrtCreateSessionOptions(ALL_OPTIMISATIONS, false, false, IN_SEQUENCE, false, 0, 0, ERRORS_ONLY, 0, 0);
    const model = copyIn(bytes);
    const session = ort._OrtCreateSession(model, bytes.length, options);
    ort._free(model);
    ort._OrtReleaseSessionOptions(options);
    check(session);
    const [input, output] = [inputName, outputName].map((name) => copyIn(new TextEncoder().encode(`${name}\0`)));
    return { session, input, output };
  }

  // Takes floats as bytes. `receive` gets the same and their shape, to copy before they are freed.
  function run({ session, input, output }, bytes, shape, receive) {
    const stack = ort.stackSave();
    const data = copyIn(bytes);
    const tensor = ort._OrtCreateTensor(FLOAT, data, bytes.length, pushWords(shape), shape.length, ON_CPU);
    const result = pushWords([0]);
    try {
      check(tensor && !ort._OrtRun(session, pushWords([input]), pushWords([tensor]), 1, pushWords([output]), 1, result, 0));
      const facts = pushWords([0, 0, 0, 0]);
      check(!ort._OrtGetTensorData(readWords(result, 1)[0], facts, facts + WORD, facts + 2 * WORD, facts + 3 * WORD));
      const [, start, sidesAt, rank] = readWords(facts, 4);
      const sides = readWords(sidesAt, rank);
      ort._OrtFree(sidesAt);
      receive(ort.HEAPU8.subarray(start, start + sides.reduce((size, side) => size * side, WORD)), sides);
    } finally {
      for (const each of [tensor, ...readWords(result, 1)]) if (each) ort._OrtReleaseTensor(each);
      ort._free(data);
      ort.stackRestore(stack);
    }
  }

  check(!ort._OrtInit(1, ERRORS_ONLY));
  return { openModel, run };
}
