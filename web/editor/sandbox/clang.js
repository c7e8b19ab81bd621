import { CLANG, COMPILE_PROGRAM, HEADER, IMPORTS, LINK_PROGRAM, RARE_HEADERS, runTool } from "../cpp/commands.js";

export async function loadClang() {
  const { runLLVM } = toolchain;
  await runLLVM(undefined, {}, { fetchProgress() {} });
  return {
    /**
     * @param {string} source
     * @param {boolean} withPrecompiledHeader
     * @param {boolean} withRareHeaders
     * @returns {unknown} the linked Wasm, or the log of the tool that failed
     */
    buildCpp(source, withPrecompiledHeader, withRareHeaders) {
      // The header's files cannot have changed, and to check each takes time.
      const header = withPrecompiledHeader ? ["-include-pch", HEADER, "-fno-validate-pch"] : [];
      const rare = withPrecompiledHeader && withRareHeaders ? ["-include", RARE_HEADERS] : [];
      try {
        const object = runTool(runLLVM, [...CLANG, ...header, ...rare, ...COMPILE_PROGRAM], { "main.cpp": source });
        return runTool(runLLVM, LINK_PROGRAM, { "main.o": object, "imports.txt": IMPORTS });
      } catch (error) {
        return /** @type {Error} */ (error).message;
      }
    },
  };
}
