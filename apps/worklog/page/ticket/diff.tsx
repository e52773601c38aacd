import type { TicketDiff } from "@pithead/operator-loop";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { TicketDetail } from "../../src/api.js";
import { type FilePatch, type PatchLine, parsePatch } from "../../src/patch.js";
import { SteeringForm } from "../board/steering.js";
import { useTicketResource } from "../data/resource.js";
import { saved } from "../data/source.js";
import { counted } from "../format.js";
import { CommandLine, Empty, Fold, Loaded, Problem } from "../parts/basics.js";
import { LineCounts } from "./facts.js";

const LINES_AT_ONCE = 600;
const FILES_OPEN = 12;
const SIGNS: Partial<Record<PatchLine["kind"], string>> = { added: "+", removed: "−" };

function Lines({ lines }: Pick<FilePatch, "lines">): VNode {
  const [shown, setShown] = useState(LINES_AT_ONCE);
  return (
    <div class="patch">
      {lines.slice(0, shown).map(({ kind, text, before, after }, index) => (
        <div key={index} class={`line-${kind}`}>
          <span class="gutter">{before}</span>
          <span class="gutter">{after}</span>
          <span class="sign">{SIGNS[kind]}</span>
          <span>{text}</span>
        </div>
      ))}
      {lines.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 3)}>
          Show more of {counted(lines.length - shown, "line")}
        </button>
      )}
    </div>
  );
}

function File({ file: { path, lines }, open }: { file: FilePatch; open: boolean }): VNode {
  const tally = (kind: PatchLine["kind"]): number => lines.filter((line) => line.kind === kind).length;
  const summary = (
    <>
      <span class="mono">{path}</span>
      <LineCounts added={tally("added")} removed={tally("removed")} />
    </>
  );
  return (
    <Fold class="card file" summary={summary} open={open}>
      <Lines lines={lines} />
    </Fold>
  );
}

function Files({ diff: { files, patch, truncated }, review }: { diff: TicketDiff; review?: string }): VNode {
  const patches = useMemo(() => parsePatch(patch), [patch]);
  const sum = (side: "added" | "removed"): number => files.reduce((total, file) => total + file[side], 0);
  if (files.length === 0) {
    return (
      <Empty title="No changes">
        <p>Once a unit has changed a file, the ticket's whole diff shows here.</p>
      </Empty>
    );
  }
  return (
    <>
      <div class="diff-head">
        <p>
          <b>{counted(files.length, "file")}</b> <LineCounts added={sum("added")} removed={sum("removed")} />
        </p>
        {review && <CommandLine command={review} />}
      </div>
      {patches.map((file, index) => (
        <File key={file.path} file={file} open={index < FILES_OPEN} />
      ))}
      {truncated && <Problem text="The diff is too long to show whole. See the rest with git." />}
    </>
  );
}

export function Diff({ ticket }: { ticket: TicketDetail }): VNode {
  return (
    <div class="units">
      <Loaded from={useTicketResource(ticket, "/diff", 5000)}>
        {(diff) => <Files diff={diff} review={ticket.review} />}
      </Loaded>
      {(ticket.status === "ready" || ticket.status === "closed") && !saved && (
        <section class="card note">
          <h2>Ask for changes</h2>
          <SteeringForm ticket={ticket} purpose="revise" />
        </section>
      )}
    </div>
  );
}
