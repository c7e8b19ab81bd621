// Runs Python programs in one interpreter, which is slow to start. Its memory is put back before each run, so every run
// is the same and none can affect the next.

import tracerSource from "../python/tracer.py";
import valuesSource from "../python/values.py";

const MOST_MEMORY = 512 << 20;
const WASM_PAGE = 1 << 16;
const START_TIME = Date.UTC(2025, 0, 1);
/** A module that is not imported here is compiled again in every run. */
const USUAL_MODULES = "bisect, copy, datetime, heapq, re, string, time, typing";

/** Python reads the clock and random bytes through these. It returns a function that starts them afresh. */
function makeDeterministic() {
  let readings = 0;
  performance.now = () => ++readings;
  Date.now = () => START_TIME + ++readings;
  crypto.getRandomValues = /** @type {never} */ ((/** @type {Uint8Array} */ bytes) => bytes.fill(++readings));
  return () => {
    readings = 0;
  };
}

/** Python raises MemoryError when its memory refuses to grow. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) {
      throw new RangeError("out of memory");
    }
    return grow.call(this, pages);
  };
}

export async function loadPython() {
  const { loadPyodide, createPyodideModule } = toolchain;
  const restartClock = makeDeterministic();
  limitMemory();
  const pyodide = await loadPyodide({
    indexURL: "toolchain:///",
    createPyodideModule,
    env: { PYTHONHASHSEED: "0" },
    jsglobals: Object.create(null),
    stdout() {},
    stderr() {},
  });
  pyodide.FS.writeFile("tracer.py", tracerSource);
  pyodide.FS.writeFile("values.py", valuesSource);
  pyodide.runPython(`import tracer, ${USUAL_MODULES}`);
  pyodide.unregisterJsModule("pyodide_js");

  /** @type {(event: string) => string} */
  let currentHost;
  const tracer = pyodide.pyimport("tracer");
  tracer.host = (/** @type {string} */ event) => currentHost(event);
  const askPython = tracer.answer;
  const interpreter = /** @type {{ _module: Interpreter }} */ (/** @type {unknown} */ (pyodide))._module;
  const command = interpreter.stringToNewUTF8("tracer.run()");
  const stackPointer = interpreter.stackSave();
  const freshMemory = interpreter.HEAPU8.slice();
  return {
    askPython,
    /**
     * @param {(event: string) => string} host answers the events of tracer.py
     * @returns {string | undefined} the message with which the browser ended the run
     */
    runPython(host) {
      currentHost = host;
      restartClock();
      interpreter.HEAPU8.set(freshMemory);
      interpreter.stackRestore(stackPointer);
      try {
        // Pyodide's own way to run code would give up on the interpreter after such an end.
        interpreter._PyRun_SimpleString(command);
      } catch (error) {
        return `${error}`;
      }
    },
  };
}
