import { existsSync } from "node:fs";
import { maskSecrets, oneLine, PitheadError, readText, writeFileAtomic } from "@pithead/workspace-fs";
import { appendChat, makeSpiritFolder, spiritPath } from "./chat-log.js";
import defaultPersona from "./prompts/persona.md";

const MAX_NOTE_BYTES = 64 * 1024;
const MAX_MEMORY = 8000;

function readOwnFile(home: string, name: "persona.md" | "memory.md"): string {
  const path = spiritPath(home, name);
  const read = readText(path, MAX_NOTE_BYTES);
  if (read.ok) return read.content.replaceAll("\r\n", "\n").trim();
  if (read.problem === "missing") return "";
  throw new PitheadError("BAD_NOTE", `${path} cannot be read (${read.problem}). Make it plain text under 64 KiB.`);
}

/** Writes the default on first use, so that there is a file to edit. */
export function readPersona(home: string): string {
  const path = spiritPath(home, "persona.md");
  makeSpiritFolder(home);
  if (!existsSync(path)) writeFileAtomic(path, defaultPersona);
  return readOwnFile(home, "persona.md");
}

export function readMemory(home: string): string {
  return readOwnFile(home, "memory.md");
}

function writeMemory(home: string, lines: readonly string[]): void {
  makeSpiritFolder(home);
  writeFileAtomic(spiritPath(home, "memory.md"), `${lines.join("\n").trim()}\n`);
}

const noteOf = (line: string): string => oneLine(line.replace(/^\s*([-*+•]|\d+[.)])\s/, ""));
const isNote = (line: string, note: string): boolean => noteOf(line).toLowerCase() === noteOf(note).toLowerCase();

/** Both return what to tell the model. */
export function remember(home: string, note: string): string {
  const text = noteOf(maskSecrets(note));
  const memory = readMemory(home);
  if (memory.split("\n").some((line) => isNote(line, text))) return "You have that note already.";
  if (memory.length + text.length > MAX_MEMORY) return "Not saved: your memory is full. Forget a note first.";
  writeMemory(home, [memory, `- ${text}`]);
  appendChat(home, { type: "remembered", text });
  return "Saved.";
}

export function forget(home: string, note: string): string {
  const lines = readMemory(home).split("\n");
  const kept = lines.filter((line) => !isNote(line, note));
  if (kept.length === lines.length) return "No note reads so. Quote one whole line of your memory.";
  writeMemory(home, kept);
  appendChat(home, { type: "forgot", text: noteOf(note) });
  return "Forgotten.";
}
