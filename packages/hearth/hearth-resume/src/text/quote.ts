import { cutBytes, oneLine } from "@pithead/workspace-fs";

/** Cuts journal text to a number of bytes, and remembers whether it ever had to. */
export class Quoter {
  didCut = false;

  /** `full`: cut nothing. */
  constructor(private readonly full: boolean) {}

  /** Later lines are indented, so that none can pass for a heading of ours. A cut takes out the middle. */
  block(text: string, maxBytes: number): string {
    const tidy = tame(text)
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
      .replace(/[^\P{Cc}\n\t]/gu, " ")
      .replace(/\n+/g, "\n    ");
    if (this.full || Buffer.byteLength(tidy) <= maxBytes) return tidy;
    this.didCut = true;
    const backwards = cutBytes([...tidy.slice(-maxBytes)].reverse().join(""), Math.floor(maxBytes / 3));
    const tail = [...backwards.replace(/…$/, "")].reverse().join("");
    return cutBytes(tidy, maxBytes - Buffer.byteLength(tail)) + tail;
  }

  line(text: string, maxBytes: number): string {
    const tidy = /^[!-_a-~]*$/.test(text) ? text : oneLine(tame(text));
    const cut = this.full ? tidy : cutBytes(tidy, maxBytes);
    this.didCut ||= cut !== tidy;
    return cut;
  }
}

/** The fence must be longer than any run of backticks in it, so a long run would use up the budget. */
function tame(text: string): string {
  return text.replace(/`{7,}/g, "``````");
}
