// Lets scripts that run from source import a Markdown prompt as text, as the bundles do.
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

if (isMainThread) register(import.meta.url);

export async function load(url, context, nextLoad) {
  if (!url.endsWith(".md")) return nextLoad(url, context);
  const source = `export default ${JSON.stringify(await readFile(new URL(url), "utf8"))};`;
  return { format: "module", source, shortCircuit: true };
}
