import { PitheadError } from "@pithead/workspace-fs";

/** All of stdin as UTF-8 without its BOM. It refuses as soon as more than `maxBytes` arrive. */
export async function readStdin(maxBytes: number): Promise<string> {
  if (process.stdin.isTTY) process.stderr.write("Reading from the keyboard. End with Ctrl-D.\n");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes)
      throw new PitheadError("INPUT_TOO_LARGE", `The input is over the limit of ${maxBytes} bytes. Send less.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
