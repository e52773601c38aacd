// A gate that stops at its failing tests says nothing of the commands after them.
import { cutText, maskSecrets, oneLine } from "@pithead/workspace-fs";
import { scriptsOf } from "../scout/declared-gates.js";

const SCRIPT_RUNNER = /\b(?:npm|pnpm|yarn|bun|turbo|node +--run)\b([^|;&\n]*)/g;
const IN_SEQUENCE = /&&|\b(?:run-s|npm-run-all2?)\b/;

/** What chains commands in the gate, or in a script of package.json that it leads to, in words for the user. */
export function findChain(root: string, gate: string): string | undefined {
  const scripts = scriptsOf(root);
  const commands = new Map([["it", gate]]);
  for (const [subject, command] of commands) {
    const joint = IN_SEQUENCE.exec(command)?.[0];
    if (joint) return `${subject} chains commands with ${joint}`;
    const words = [...command.matchAll(SCRIPT_RUNNER)].flatMap(([, rest = ""]) => rest.split(/[\s"'()]+/));
    for (const name of words.map((word) => (word === "t" ? "test" : word))) {
      const script = scripts.get(name);
      if (script === undefined) continue;
      const named = `the script "${maskSecrets(cutText(oneLine(name), 80))}"`;
      if (scripts.has(`post${name}`)) return `${named} is followed by a post script`;
      commands.set(named, script);
    }
  }
  return undefined;
}
