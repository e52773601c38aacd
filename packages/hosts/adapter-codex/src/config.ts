import { readText } from "@pithead/workspace-fs";
import { parse } from "smol-toml";

/** A missing file is empty, and a broken one `undefined`. */
export function readConfig(path: string): unknown {
  const read = readText(path, 8 * 1024 * 1024);
  try {
    return read.ok ? parse(read.content, { integersAsBigInt: "asNeeded" }) : {};
  } catch {
    return undefined;
  }
}
