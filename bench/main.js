// `./run bench [CORPUS_FOLDER]` prints Markdown tables. ONLY=watch,sudoku,queens,load,features,programs,judge,memory picks some.

import { features } from "./features.js";
import { launch } from "./harness.js";
import { judge } from "./judge.js";
import { load } from "./load.js";
import { memory } from "./memory.js";
import { programs } from "./programs.js";
import { queens } from "./queens.js";
import { sudoku } from "./sudoku.js";
import { watch } from "./watch.js";

const bench = await launch(process.argv[2]);
for (const [name, measure] of Object.entries({ watch, sudoku, queens, load, features, programs, judge, memory })) {
  if (process.env.ONLY?.split(",").includes(name) ?? true) {
    await measure(bench);
  }
}
await bench.close();
