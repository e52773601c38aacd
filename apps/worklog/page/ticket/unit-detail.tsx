import type { Report, UnitView } from "@pithead/operator-loop";
import type { VNode } from "preact";
import type { TicketName } from "../../src/api.js";
import { useTicketResource } from "../data/resource.js";
import { counted, formatUsd, sentenceCase, span } from "../format.js";
import { Fold, Loaded } from "../parts/basics.js";
import { Icon } from "../parts/icon.js";
import { Line, Prose } from "../parts/prose.js";
import { ActivityLog } from "./activity.js";
import { FactSheet } from "./facts.js";

const ANSWERS: Record<string, string> = { plan: "plan", review: "review", judge: "verdict" };

function Bullets({ title, items }: { title?: string; items: readonly string[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <div class="prose">
      {title && <p class="prose-heading">{title}</p>}
      <ul>
        {items.map((item, index) => (
          <li key={index}>
            <Line text={item} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function ReportText({ report: { summary, findings, changed, notDone, blockedBy } }: { report: Report }): VNode {
  return (
    <>
      <Prose text={summary} />
      <Bullets
        items={findings.map(
          ({ claim, file, line, confidence }) => `${claim} \`${file}:${line}\` (${confidence} confidence)`,
        )}
      />
      <Bullets items={changed} />
      <Bullets title="Not done" items={notDone} />
      <Bullets title="Blocked by" items={blockedBy ? [blockedBy] : []} />
    </>
  );
}

function Criteria({ unit: { spec, verdict } }: { unit: UnitView }): VNode {
  return (
    <ul class="criteria">
      {spec?.criteria.map((text, index) => {
        const judged = verdict?.criteria.find(({ number }) => number === index + 1);
        return (
          <li key={index} class={judged?.state}>
            <span class="node">{judged?.state === "met" && <Icon name="check" />}</span>
            <span>
              {judged && <span class="unseen">{judged.state}: </span>}
              <Line text={text} /> {judged?.evidence && <span class="muted">{judged.evidence}</span>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Calls({ calls }: Pick<UnitView, "calls">): VNode {
  return (
    <table class="calls">
      <thead>
        <tr>
          {["Role", "Agent", "Model", "Outcome", "Time", "Cost"].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {calls.map(({ id, role, agent = "–", model = "–", outcome, startedAt, endedAt, costUsd, estimated }) => (
          <tr key={id}>
            {[role, agent, model, outcome, span(endedAt - startedAt), formatUsd(costUsd, estimated)].map(
              (cell, index) => (
                <td key={index}>{cell}</td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Printed({ title, text }: { title: string; text?: string }): VNode | null {
  if (!text) return null;
  return (
    <Fold summary={title}>
      <pre>{text.trimEnd()}</pre>
    </Fold>
  );
}

function Body({ ticket, unit, live }: { ticket: TicketName; unit: UnitView; live: boolean }): VNode {
  const { verdict, report, facts, refusedAnswers, calls, number } = unit;
  return (
    <>
      {live && <ActivityLog ticket={ticket} unit={number} />}
      {refusedAnswers.map(({ role, deviations }, index) => (
        <div key={index} class="callout bad">
          <Icon name="alert" />
          <Bullets title={`The program refused a ${ANSWERS[role] ?? "report"}`} items={deviations} />
        </div>
      ))}
      <section>
        <h2>{verdict ? `Verdict: ${verdict.decision}` : "Done when"}</h2>
        {verdict && <Prose text={verdict.reason} />}
        <Criteria unit={unit} />
      </section>
      {report && (
        <div class="side-by-side">
          <section>
            <h2>
              Report <span class="muted">The executor says: {report.status}</span>
            </h2>
            <ReportText report={report} />
          </section>
          <section>
            <h2>
              Facts <span class="muted">Read from git and the lab</span>
            </h2>
            {facts ? <FactSheet facts={facts} /> : <p class="muted">Not read yet.</p>}
          </section>
        </div>
      )}
      <Bullets title="Changed before a test had failed, and undone" items={unit.undone ?? []} />
      <Bullets title="Opened the source by failing" items={unit.openedBy ?? []} />
      <div>
        <Printed title="Prompt" text={unit.prompt ?? unit.spec?.prompt} />
        {!live && (
          <Fold summary="Activity">
            <ActivityLog ticket={ticket} unit={number} />
          </Fold>
        )}
        <Printed title="Lab output" text={unit.labOutput} />
        {calls.length > 0 && (
          <Fold summary={sentenceCase(counted(calls.length, "agent call"))}>
            <Calls calls={calls} />
          </Fold>
        )}
      </div>
    </>
  );
}

export function UnitDetail({ ticket, number, live }: { ticket: TicketName; number: number; live: boolean }): VNode {
  return (
    <div class="unit-body">
      <Loaded from={useTicketResource(ticket, `/units/${number}`, 1000)}>
        {(unit) => <Body ticket={ticket} unit={unit} live={live} />}
      </Loaded>
    </div>
  );
}
