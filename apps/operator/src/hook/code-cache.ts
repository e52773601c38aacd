import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { pitheadDirectory, writeFileAtomic } from "@pithead/workspace-fs";

/** The cache only saves time. Without it the fence decides just the same. */
function ifPossible<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/**
 * Runs the bundle of `fence.ts`, given as a function's source, from V8's code cache. Compiling the shell parser would
 * otherwise be most of what a decision costs. V8 tells sources apart only by length, so `hash` names the cache.
 */
export function runCached(source: string, hash: string): void {
  const path = ifPossible(() =>
    join(pitheadDirectory(), "cache", `fence-${hash}-${process.version}-${process.arch}.v8`),
  );
  const cachedData = path === undefined ? undefined : ifPossible(() => readFileSync(path));
  const script = new Script(source, { cachedData });
  const bundle = { exports: {} as typeof import("./fence.js") };
  script.runInThisContext()(bundle, process.getBuiltinModule);
  bundle.exports.run();
  if (path === undefined || (cachedData && !script.cachedDataRejected)) return;
  ifPossible(() => {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    bundle.exports.warmUp();
    writeFileAtomic(path, script.createCachedData(), { mode: 0o600 });
  });
}
