import { maskSecrets } from "@pithead/workspace-fs";

const KEY_BLOCK = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[\s\S]*?(?:-----END |\ndiff --git |$)/g;
/** A full line of a key, wherever it stands, or its short last one, alone but for quotes. */
const KEY_TEXT = /[A-Za-z\d][A-Za-z\d+/=]{39,}|(?<=^[-+ ][ \t"'`]{0,40})[A-Za-z\d+/=]+(?=(?:\\[rn])*[ \t"'`+,;\\]*$)/gm;

/**
 * Masks line by line. `maskSecrets` takes all that follows a private key's header for the key, so code that only names
 * that header would hide the rest of the change from its reader.
 */
export function maskPatch(patch: string): string {
  return patch
    .replace(KEY_BLOCK, (block) => block.replace(KEY_TEXT, "[masked]"))
    .split("\n")
    .map((line) => maskSecrets(line))
    .join("\n");
}
