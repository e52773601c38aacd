import { closeSync, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { statOrUndefined } from "@pithead/workspace-fs";

const CHUNK_BYTES = 1 << 16;

/** Returns a function that passes on what the file has gained since it was last called. The file need not exist yet. */
export function followFile(path: string, onText: (text: string) => void): () => void {
  const decoder = new StringDecoder("utf8");
  let offset = 0;
  return () => {
    const stat = statOrUndefined(path);
    if (!stat?.isFile() || stat.size <= offset) return;
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const file = openSync(path, "r");
    try {
      for (let size = 1; size > 0; offset += size) {
        size = readSync(file, chunk, 0, CHUNK_BYTES, offset);
        onText(decoder.write(chunk.subarray(0, size)));
      }
    } finally {
      closeSync(file);
    }
  };
}
