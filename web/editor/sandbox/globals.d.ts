/** The glue of crates/runner. */
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  receive(message: unknown): void;
};

/** What `toolchain.js` defines: Clang's function, or Pyodide's two. */
declare const toolchain: {
  runLLVM: import("@yowasp/clang").Command;
  loadPyodide: typeof import("pyodide").loadPyodide;
  createPyodideModule: never;
};

/** The Emscripten module inside Pyodide. */
interface Interpreter {
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _PyRun_SimpleString(command: number): number;
}

declare module "*.py" {
  const source: string;
  export default source;
}
