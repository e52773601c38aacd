import { isUtf8 } from "node:buffer";
import type { Edit } from "./edits.js";

/** A file as text that encodes back to the very same bytes. */
export interface Source {
  /** Without the BOM, with each line's own ending. */
  text: string;
  /** `latin1` stands for any legacy encoding: it maps each byte to one character and back. */
  encoding: "utf8" | "utf16le" | "utf16be" | "latin1";
  bom: boolean;
}

export const EMPTY_SOURCE: Source = { text: "", encoding: "utf8", bom: false };

const BOM = "\ufeff";

function decode(bytes: Buffer): Omit<Source, "bom"> {
  const mark = bytes.length >= 2 && bytes.length % 2 === 0 ? bytes.readUInt16BE(0) : 0;
  if (mark === 0xfffe) return { text: bytes.toString("utf16le"), encoding: "utf16le" };
  if (mark === 0xfeff) return { text: Buffer.from(bytes).swap16().toString("utf16le"), encoding: "utf16be" };
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  return { text: bytes.toString(encoding), encoding };
}

/** `undefined` for a binary file. */
export function decodeSource(bytes: Buffer): Source | undefined {
  const { text, encoding } = decode(bytes);
  if (text.includes("\0")) return undefined;
  const bom = text.startsWith(BOM);
  return { text: bom ? text.slice(1) : text, encoding, bom };
}

export function encodeSource({ text, encoding, bom }: Source): Buffer {
  const whole = bom ? BOM + text : text;
  return encoding === "utf16be" ? Buffer.from(whole, "utf16le").swap16() : Buffer.from(whole, encoding);
}

/** In Shift JIS, GBK and Big5, a character's second byte can look like an ASCII letter or sign. */
function maySplitCharacter({ text, encoding }: Source, offset: number): boolean {
  return encoding === "latin1" && /^[\x81-\xfe][@-~]$/.test(text.slice(Math.max(0, offset - 1), offset + 1));
}

/** Why this edit cannot safely be made in this file, if it cannot. */
export function encodingProblem(source: Source, file: string, { start, end, text: added }: Edit): string | undefined {
  const removed = source.text.slice(start, end);
  if (added !== removed && (maySplitCharacter(source, start) || maySplitCharacter(source, end))) {
    return `${file} is not UTF-8, and this edit may begin or end inside a character`;
  }
  if (!/[^\x20-\x7e\s]|[\u00a0-\uffff]/.test(added)) return undefined;
  if (added.includes("\0") || /\p{Cs}/u.test(added)) return "the new text holds a NUL or half a character";
  if (added.includes("\ufffd") && !removed.includes("\ufffd")) return "the new text did not arrive as valid UTF-8";
  if (source.encoding !== "latin1") return undefined;
  const foreign = [...added].find((character) => character > "\x7f" && !removed.includes(character));
  return foreign && `${file} is not UTF-8, so "${foreign}" cannot be written to it safely`;
}
