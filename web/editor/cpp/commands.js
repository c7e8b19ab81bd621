// The commands of Clang and LLD. The build and the page share them, because a precompiled header works only with the
// options that made it. They go to the compiler proper, since starting its driver first would cost a second process.

const LIBRARIES = "/usr/lib/wasm32-wasip1";
export const HEADER = "/usr/lib/precompiled.pch";
export const RARE_HEADERS = "/usr/include/c++/v1/quay-lui/rare.h";
export const RUNTIME = ["runtime", "library", "precompiled"].map((name) => `${LIBRARIES}/${name}.o`);
/** What goes in the file `UNCHECKED`: the library's own arithmetic is not checked. */
export const UNCHECKED = { path: "/usr/lib/unchecked.txt", text: "src:/usr/*\n" };

/** @param {string} line */
const words = (line) => line.trim().split(/\s+/);

export const CLANG = words(`
  clang++ -cc1 -triple wasm32-unknown-wasip1 -std=gnu++17 -fgnuc-version=4.2.1 -DONLINE_JUDGE
  -mrelocation-model static -mconstructor-aliases -fvisibility=hidden
  -disable-free -disable-llvm-verifier -discard-value-names -fno-pch-timestamp
  -resource-dir /usr -internal-isystem /usr/include/c++/v1 -internal-isystem /usr/include/wasm32-wasip1/c++/v1
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES
  -fsanitize=array-bounds,signed-integer-overflow,integer-divide-by-zero,return,vla-bound,null
  -fsanitize-recover=vla-bound -fsanitize-ignorelist=${UNCHECKED.path}
`);

/** Some of what Clang refuses is only a warning in GCC. */
export const COMPILE_PROGRAM = words(`
  -emit-obj -debug-info-kind=limited -dwarf-version=4 -ftrivial-auto-var-init=zero -ferror-limit 5 -w
  -Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wno-return-mismatch
  -Wno-non-pod-varargs -Wno-writable-strings main.cpp
`);

/** The runtime comes before the program, so that an array which overruns its end does not reach the tracer's memory. */
export const LINK_PROGRAM = words(`
  wasm-ld ${LIBRARIES}/crt1-command.o ${RUNTIME.join(" ")} main.o -L${LIBRARIES}
  -lc++ -lc++abi -lc-printscan-long-double -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  --allow-undefined-file=imports.txt --stack-first -z stack-size=${64 << 20} --max-memory=${512 << 20}
  --export=__quay_lui_control --export=__quay_lui_call_host --export=__quay_lui_flush
  --wrap=exit --wrap=__main_void --wrap=fopen --wrap=freopen --wrap=fclose
`);

/** `imports.txt`: what crates/cpp/src/host.rs provides. Anything else that is undefined is the program's mistake. */
export const IMPORTS = [
  ...words("write stop too_deep finish abort bad_index").map((name) => `__quay_lui_${name}`),
  ...words(`
    out_of_bounds_abort add_overflow_abort sub_overflow_abort mul_overflow_abort negate_overflow_abort
    divrem_overflow_abort missing_return vla_bound_not_positive type_mismatch_v1_abort
  `).map((name) => `__ubsan_handle_${name}`),
].join("\n");

/**
 * Gives the file that a command makes, or throws its log. The file is taken from the standard output, because each
 * write to the package's own files copies all that they hold.
 * @param {import("@yowasp/clang").Command} runLLVM which must have loaded its files
 * @param {string[]} command
 * @param {import("@yowasp/clang").Tree} files
 */
export function runTool(runLLVM, command, files) {
  const [output, log] = /** @type {Uint8Array[][]} */ ([[], []]);
  /** @type {(chunks: Uint8Array[]) => (bytes: Uint8Array | null) => void} */
  const into = (chunks) => (bytes) => void (bytes && chunks.push(bytes.slice()));
  try {
    runLLVM([...command, "-o", "-"], files, {
      stdout: into(output),
      stderr: into(log),
      synchronously: true,
      decodeASCII: false,
    });
  } catch (error) {
    throw new Error(new TextDecoder().decode(joined(log)) || `${error}`);
  }
  return joined(output);
}

/** @param {Uint8Array[]} chunks */
function joined(chunks) {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
