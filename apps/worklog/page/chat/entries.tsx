import type { ChatEntry, CommandEntry } from "@pithead/operator-spirit";
import type { VNode } from "preact";
import { post } from "../data/source.js";
import { Badge, Fold, Problem, type Tone, Words } from "../parts/basics.js";
import { Icon } from "../parts/icon.js";
import { Prose } from "../parts/prose.js";

const STATES: Record<Exclude<CommandEntry["state"], "waiting"> | "read", [label: string, tone: Tone]> = {
  running: ["Running", "live"],
  done: ["Ran", "good"],
  read: ["Read-only", "plain"],
  failed: ["Failed", "bad"],
  declined: ["Declined", "plain"],
  replaced: ["Not run", "plain"],
  refused: ["Refused", "bad"],
  "cut-short": ["Cut short", "wait"],
};

/** The whole command is shown, however long: the user approves exactly this. */
function Proposal({ entry: { id, line }, busy }: { entry: CommandEntry; busy: boolean }): VNode {
  async function decide(action: "approve" | "decline"): Promise<void> {
    if (busy) return;
    document.getElementById("message")?.focus();
    await post("/chat", { action, id });
  }
  return (
    <fieldset class="proposal wait">
      <legend class="eyebrow">
        <Icon name="question" />
        Run this command?
      </legend>
      <pre>
        <Words command={line} />
      </pre>
      <div class="actions">
        <button type="button" class="primary" aria-disabled={busy} onClick={() => decide("approve")}>
          Run it
        </button>
        <button type="button" aria-disabled={busy} onClick={() => decide("decline")}>
          Decline
        </button>
      </div>
    </fieldset>
  );
}

function Command({ entry, busy }: { entry: CommandEntry; busy: boolean }): VNode {
  if (entry.state === "waiting") return <Proposal entry={entry} busy={busy} />;
  const [label, tone] = STATES[entry.state === "done" && !entry.asked ? "read" : entry.state];
  const summary = (
    <>
      <span class="mono">{entry.line}</span>
      <Badge tone={tone}>{label}</Badge>
    </>
  );
  return (
    <Fold class="ran" summary={summary} open={entry.state === "failed"}>
      <pre>{entry.output || "It printed nothing."}</pre>
    </Fold>
  );
}

export function Entry({ entry, busy }: { entry: ChatEntry; busy: boolean }): VNode {
  if (entry.kind === "command") return <Command entry={entry} busy={busy} />;
  const { kind, text } = entry;
  if (kind === "problem") return <Problem text={text} />;
  if (kind === "remembered" || kind === "forgot") {
    return (
      <p class="aside">
        {kind === "forgot" ? "Forgot" : "Remembered"}: {text}
      </p>
    );
  }
  return (
    <div class={`said by-${kind}`}>
      <span class="unseen">{kind === "user" ? "You" : "The spirit"}: </span>
      {kind === "user" ? text : <Prose text={text} />}
    </div>
  );
}
