// Runs a contestant of bench/peers by itself: as Wasm in a new page, in workers, or natively.

import { spawnSync } from "node:child_process";
import { serve } from "../tests/server.js";
import { BUILT } from "./harness.js";

/** Each way returns the time in ms and the result. Small jobs first let V8 optimise the code. */
export async function openArena(bench) {
  const host = await serve(`${BUILT}web`);
  const inNewPage = async (run, argument) => {
    const page = await bench.page();
    await page.goto(`${host.url}peers.js`);
    return page.evaluate(run, argument).finally(() => page.close());
  };
  return {
    asWasm: (...job) => inNewPage(alone, job),
    inWorkers: (...job) => inNewPage(shared, job),
    natively(contestant, input, ...more) {
      const options = { input, maxBuffer: 2 ** 28 };
      const { stdout, stderr } = spawnSync(`${BUILT}release/peers`, [contestant, ...more], options);
      return [Number(stderr), stdout];
    },
    close: host.close,
  };
}

async function alone([contestant, input, warmUp]) {
  const peers = await import("./peers.js");
  await peers.default();
  const argument = (value) => (typeof value === "string" ? Uint8Array.fromBase64(value) : value);
  for (let round = 0; round < 3; round++) {
    peers[contestant](argument(warmUp));
    await new Promise((next) => setTimeout(next, 100));
  }
  const [given, start] = [argument(input), performance.now()];
  const result = peers[contestant](given);
  return [performance.now() - start, result.toBase64?.() ?? result];
}

/** Counts queens in equal shares, one for each worker. */
async function shared([n, count]) {
  const source = `import init, { queens_share } from "${location.href}";
    const ready = init();
    onmessage = ({ data }) => ready.then(() => postMessage(queens_share(...data)));`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const workers = Array.from({ length: count }, () => new Worker(address, { type: "module" }));
  const share = (n) => (worker, part) =>
    new Promise((done) => {
      worker.onmessage = ({ data }) => done(data);
      worker.postMessage([n, part, count]);
    });
  for (let round = 0; round < 3; round++) {
    await Promise.all(workers.map(share(14)));
    await new Promise((next) => setTimeout(next, 100));
  }
  const start = performance.now();
  const shares = await Promise.all(workers.map(share(n)));
  return [performance.now() - start, shares.reduce((sum, share) => sum + share)];
}
