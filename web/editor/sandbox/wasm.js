// Runs a compiled C++ program. All its imports go to one function of the host.

const HALT = Symbol("halt");

/** @type {WebAssembly.Memory | undefined} */
let memory;
let view = new Uint8Array();

/** A view of memory that has since grown is empty. */
function bytes() {
  if (view.length === 0 && memory) {
    view = new Uint8Array(memory.buffer);
  }
  return view;
}

/**
 * @param {number} address
 * @param {Uint8Array} into
 * @returns {boolean} whether the bytes all exist
 */
export function readMemory(address, into) {
  const part = bytes().subarray(address, address + into.length);
  into.set(part);
  return part.length === into.length;
}

/**
 * @param {number} address
 * @param {Uint8Array} from
 */
export function writeMemory(address, from) {
  if (address + from.length <= bytes().length) {
    bytes().set(from, address);
  }
}

/**
 * @param {() => unknown} action
 * @returns {string | undefined} the message of the trap that ended it
 */
function trapOf(action) {
  try {
    action();
  } catch (error) {
    return error === HALT ? undefined : `${error}`;
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {(index: number, ...words: number[]) => number | undefined} host gives an import's result, or ends the run
 * @returns {string | undefined} the message of the trap that ended the run
 */
export function runWasm(module, host) {
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = Object.create(null);
  WebAssembly.Module.imports(module).forEach(({ module, name }, index) => {
    imports[module] ??= Object.create(null);
    imports[module][name] = (a = 0, b = 0, c = 0, d = 0) => {
      const result = host(index, Number(a), Number(b), Number(c), Number(d));
      if (result === undefined) {
        throw HALT;
      }
      return result;
    };
  });
  [memory, view] = [undefined, new Uint8Array()];
  let flush = () => {};
  const trap = trapOf(() => {
    const program = /** @type {{ memory: WebAssembly.Memory, _start(): void, __quay_lui_flush(): void }} */ (
      new WebAssembly.Instance(module, imports).exports
    );
    [memory, flush] = [program.memory, program.__quay_lui_flush];
    program._start();
  });
  trapOf(flush);
  return trap;
}
