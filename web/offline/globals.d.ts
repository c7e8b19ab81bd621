// Put in by the build.
declare const RELEASE: string;
declare const OFFLINE_MARK: string;
/** Every file but the page. */
declare const FILES: [address: string, integrity: string][];

// Made by wasm-bindgen.
declare const wasm_bindgen: {
  (options: { module_or_path: Promise<Response> }): Promise<unknown>;
  receive(message: unknown): void;
  revise(message: unknown): void;
};
