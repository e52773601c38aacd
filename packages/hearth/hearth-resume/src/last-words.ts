import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Language, languageDirective } from "@pithead/config-resolver";
import { type Env, shellQuote } from "@pithead/workspace-fs";
import { PREFIX } from "./text/lines.js";

export interface Speaker {
  language: Language;
  env: Env;
  /** The path of the `coalhearth` command's script. */
  command?: string;
}

/** Room to leave for {@link withLastWords}. */
export const LAST_WORDS_BYTES = 450;

/** Joins what a hook has to say. If that is anything, adds how to run our command and the language directive. */
export function withLastWords(parts: readonly (string | undefined)[], { language, env, command }: Speaker): string {
  const text = parts.filter(Boolean).join("\n");
  if (!text) return "";
  // A plugin alone puts no command on PATH.
  const isOnPath = (): boolean =>
    (env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, "coalhearth")));
  const needsPath = command && /\bcoalhearth (show|list|doctor|configure)\b/.test(text) && !isOnPath();
  const path = needsPath ? ` (Here, coalhearth is: node ${shellQuote(command)})` : "";
  const directive = languageDirective(language);
  return `${text}${path && text.includes("\n") ? `\n${path.trim()}` : path}${directive ? `\n${PREFIX}${directive}` : ""}`;
}
