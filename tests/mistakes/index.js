// Correct programs in the styles that students use, and one-line mistakes to seed into them.

import { readdirSync, readFileSync } from "node:fs";

/** Each has its program's source, its own, and a file name that the marking page understands. */
export function load(folder = new URL(".", import.meta.url)) {
  const read = (name) => readFileSync(new URL(name, folder), "utf8");
  const names = readdirSync(folder).filter((name) => /\.(cpp|py)$/.test(name));
  const programs = Object.fromEntries(names.map((name) => [name, read(name)]));
  const mistakes = JSON.parse(read("mistakes.json")).map((mistake, number) => {
    const original = programs[mistake.program];
    const lines = original.split("\n").with(mistake.line - 1, mistake.becomes);
    return { ...mistake, original, source: lines.join("\n"), file: `${number}_${mistake.program}` };
  });
  return { programs, mistakes };
}

/**
 * Whether a clue is on the changed line, or names one of its variables. A line that was taken out
 * cannot be pointed at, so there the lines beside it count.
 */
export function pointsAt({ line, becomes, variables }, { mistake, moment }) {
  const reach = ["", "pass"].includes(becomes.trim()) ? 1 : 0;
  const isOn = (clue) =>
    Math.abs(clue?.line - line) <= reach || variables.includes(clue?.variable?.match(/\w+(?=\[|$)/)[0]);
  return isOn(mistake) || isOn(moment);
}
