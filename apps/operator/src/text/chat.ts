import { paint, terminalSafe } from "@pithead/cli-kit";
import type { ChatEntry, CommandEntry, Spirit } from "@pithead/operator-spirit";

function describeCommand({ line, state, asked, output }: CommandEntry): string | undefined {
  if (["waiting", "replaced", "declined", "running"].includes(state)) return undefined;
  // An approved command was shown when it was asked about. What a read-only one printed is for the model.
  const parts = [!asked && `$ ${line}`, (asked || state !== "done") && (output ?? "Cut short.")];
  return paint("dim", terminalSafe(parts.filter(Boolean).join("\n")));
}

function describeEntry(entry: ChatEntry): string | undefined {
  if (entry.kind === "command") return describeCommand(entry);
  const text = terminalSafe(entry.text);
  if (entry.kind === "remembered") return paint("dim", `Remembered: ${text}`);
  if (entry.kind === "forgot") return paint("dim", `Forgot: ${text}`);
  return entry.kind === "spirit" ? text : undefined;
}

/** Prints what the spirit says and runs from now on, as it happens. Returns the function that ends that. */
export function showChat(spirit: Spirit): () => void {
  const keyOf = (entry: ChatEntry, index: number): string => `${index} ${"state" in entry ? entry.state : ""}`;
  const shown = new Set(spirit.view().entries.map(keyOf));
  let streamed = false;
  return spirit.subscribe((event) => {
    if (event.kind === "delta") {
      streamed = true;
      process.stdout.write(terminalSafe(event.text));
      return;
    }
    const { entries, draft } = spirit.view();
    // Nothing is printed into the middle of a reply.
    if (draft !== "") return;
    let skipReply = streamed;
    if (streamed) process.stdout.write("\n");
    streamed = false;
    for (const [index, entry] of entries.entries()) {
      if (shown.has(keyOf(entry, index))) continue;
      shown.add(keyOf(entry, index));
      const text = entry.kind === "spirit" && skipReply ? undefined : describeEntry(entry);
      if (entry.kind === "spirit") skipReply = false;
      if (text) process.stdout.write(`${text}\n`);
    }
  });
}
