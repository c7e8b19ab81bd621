// The tuned Queens counter beside a bitmask counter, and on two cores beside one.

import assert from "node:assert";
import { openArena } from "./arena.js";
import { is, medians, table } from "./harness.js";

const TOTALS = [
  [15, 2279184],
  [16, 14772512],
  [17, 95815104],
];

export async function queens(bench) {
  const [arena, speeds, scaling] = [await openArena(bench), [], []];
  for (const [n, total] of TOTALS) {
    const timeOf = ([time, count]) => assert.equal(Number(count), total) ?? time;
    const asWasm = (contestant) => () => arena.asWasm(contestant, n, 13).then(timeOf);
    const natively = (contestant) => () => timeOf(arena.natively(contestant, "", n));
    const inWorkers = (count) => () => arena.inWorkers(n, count).then(timeOf);
    const inPage = (cores) => async () => {
      const page = await bench.page(`queens/count?n=${n}`, { cores });
      return page.timeClick("count-start", is("count", total)).finally(() => page.close());
    };
    const [baseline, ours, plain, nativeBaseline, nativeOurs, one, two, pageOne, pageTwo] = await medians([
      ...["queens_baseline", "queens_ours", "queens_plain_simd"].map(asWasm),
      ...["queens_baseline", "queens_ours"].map(natively),
      ...[1, 2].map(inWorkers),
      ...[1, 2].map(inPage),
    ]);
    speeds.push([
      n,
      baseline,
      ours,
      baseline / ours,
      baseline / pageOne,
      baseline / plain,
      nativeBaseline / nativeOurs,
    ]);
    scaling.push([n, one, two, one / two, pageOne, pageTwo, pageOne / pageTwo]);
  }
  arena.close();
  table(
    "Counting queens, one thread",
    ["n", "Baseline, ms", "Ours, ms", "Ratio in Wasm", "Through the page", "Without relaxed SIMD", "Natively"],
    speeds,
  );
  table(
    "Counting queens, two workers",
    ["n", "One, ms", "Two, ms", "Ratio", "Through the page: one, ms", "Two, ms", "Ratio"],
    scaling,
  );
}
