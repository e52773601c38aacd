// The only code in a hook that V8 must parse on every run. See `bundleHook`.
import type * as Fs from "node:fs";
import type { Script } from "node:vm";

/** Each module's code is the comment that is its function's whole body. */
declare const __dormant: Record<string, () => void>;
declare const __buildId: string;

interface Exports {
  /** Runs what later calls are likely to need, so that the cache holds it. */
  warmUp?(): void;
}

const MAX_CACHE_BYTES = 1024 * 1024;
const KEEP_MS = 14 * 86_400_000;
/** A cache holds the functions that have run. Saved again now and then, it comes to hold every usual path. */
const REFRESH_ODDS = 1 / 100;

const builtins = new Map<string, unknown>();

/** Each of a bundle's source files asks again, and `require` is slow even then. */
function builtin<Module>(name: string): Module {
  if (!builtins.has(name)) builtins.set(name, require(name));
  return builtins.get(name) as Module;
}

const fs = builtin<typeof Fs>("node:fs");
const home = process.platform === "win32" ? process.env.USERPROFILE : process.env.HOME;
const folder = `${home}/.pithead/cache`;

/** The cache only saves time. Without it a hook does just the same. */
function ifPossible<Value>(act: () => Value): Value | undefined {
  try {
    return home ? act() : undefined;
  } catch {
    return undefined;
  }
}

/** `readFileSync` would have Node compile a dozen functions that nothing else needs. */
function load(path: string): Uint8Array {
  const bytes = Buffer.allocUnsafeSlow(MAX_CACHE_BYTES);
  const descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  const length = fs.readSync(descriptor, bytes, 0, MAX_CACHE_BYTES, 0);
  fs.closeSync(descriptor);
  return new Uint8Array(bytes.buffer, 0, length);
}

function save(path: string, script: Script, { warmUp }: Exports): void {
  const draft = `${path}.${process.pid}`;
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const other of fs.readdirSync(folder).map((name) => `${folder}/${name}`)) {
    ifPossible(() => Date.now() - fs.statSync(other).mtimeMs > KEEP_MS && fs.unlinkSync(other));
  }
  warmUp?.();
  try {
    // V8 has no checksum, so only a whole file may get the name.
    fs.writeFileSync(draft, script.createCachedData(), { mode: 0o600, flush: true });
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function wake(id: string): Exports {
  const source = String(__dormant[id]);
  const event = encodeURIComponent(process.argv[2] ?? "").slice(0, 40);
  // V8 tells sources apart only by their length, so the name must change with the code.
  const path = `${folder}/${__buildId}-${id}-${event}-${process.version}-${process.arch}`;
  const cachedData = ifPossible(() => load(path));
  const script = new (builtin<{ Script: typeof Script }>("node:vm").Script)(
    source.slice(source.indexOf("//") + 2, -1),
    { cachedData },
  );
  const module = { exports: {} };
  if (script.cachedDataRejected !== false || Math.random() < REFRESH_ODDS) {
    process.on("exit", () => ifPossible(() => save(path, script, module.exports)));
  }
  script.runInThisContext()(module, module.exports, builtin, __dirname, wake);
  return module.exports;
}

wake("main");
