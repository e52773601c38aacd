import type { Activity, ChainView, Proof } from "@pithead/operator-loop";
import type { VNode } from "preact";
import type { LiveTicket, TicketRow } from "../../src/api.js";
import { sentenceCase } from "../format.js";
import { Badge, type Tone } from "./basics.js";
import { Icon, type IconName } from "./icon.js";

const STATUSES: Record<TicketRow["status"], [label: string, tone: Tone, icon?: IconName]> = {
  queued: ["Queued", "plain"],
  running: ["Running", "live"],
  leased: ["In your session", "live"],
  paused: ["Paused", "plain"],
  halted: ["Halted", "wait", "question"],
  ready: ["Ready", "good", "check"],
  closed: ["Closed", "plain"],
  damaged: ["Damaged", "bad", "alert"],
};

const PROOFS: Record<Proof, [meaning: string, tone: Tone, icon: IconName]> = {
  proven: ["Its test fails without the change and passes with it.", "good", "shield"],
  tested: ["Tests ran and passed on the committed tree.", "plain", "check"],
  unproven: ["No test ran.", "wait", "alert"],
};

const DOING: Record<string, string> = {
  plan: "Planning the next unit",
  execute: "Starting the executor",
  survey: "Surveying what was left",
  measure: "Running the lab",
  review: "Reviewing the change",
  judge: "Judging the report",
  close: "Closing the chain",
  release: "Releasing the branch",
};

export function StatusBadge({ status, pause }: { status: TicketRow["status"]; pause?: LiveTicket["pause"] }): VNode {
  if (pause?.sleeping) return <Badge tone="wait">Waiting</Badge>;
  const [label, tone, icon] = STATUSES[status];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}

export function ProofBadge({ proof }: { proof: Proof }): VNode {
  const [meaning, tone, icon] = PROOFS[proof];
  return (
    <Badge tone={tone} icon={icon} title={meaning}>
      {sentenceCase(proof)}
    </Badge>
  );
}

/** What a running ticket is at, in one line. */
export function describeWork(action: string, latest?: Activity): string {
  if (action !== "execute" || !latest) return DOING[action] ?? "";
  return [latest.tool, latest.text].filter(Boolean).join(": ");
}

export function ChainStrip({ chain, status }: { chain: ChainView; status: TicketRow["status"] }): VNode {
  const { kind, steps, outcome } = chain;
  const goal = kind === "AUDIT" ? "findings" : "commit";
  const all = [...steps, { step: outcome === "voided" ? outcome : goal, state: outcome ? "done" : "open" }];
  // Between units no step is at work, and the chain stands at the first that is open.
  const at = outcome
    ? undefined
    : (all.find(({ state }) => state === "current") ?? all.find(({ state }) => state === "open"));
  return (
    <ol class={`strip is-${outcome === "voided" ? outcome : status}`} aria-label={`${sentenceCase(kind)} chain`}>
      {all.map((one) => (
        <li key={one.step} class={one === at ? "current" : one.state} aria-current={one === at ? "step" : undefined}>
          <span class="node">
            {one !== at && one.state === "done" && <Icon name={one.step === "voided" ? "cross" : "check"} />}
          </span>
          {one.step}
          {one !== at && one.state === "done" && <span class="unseen">, done</span>}
        </li>
      ))}
    </ol>
  );
}
