import type { CheckFacts, Facts } from "@pithead/operator-loop";
import type { ComponentChildren, VNode } from "preact";
import { counted } from "../format.js";
import { Badge } from "../parts/basics.js";

const NAMES_SHOWN = 20;

export function LineCounts({ added, removed }: { added: number; removed: number }): VNode {
  return (
    <span class="line-counts">
      <span class="plus">+{added}</span> <span class="minus">−{removed}</span>
    </span>
  );
}

function Fact({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Rest({ of }: { of: readonly unknown[] }): VNode | null {
  return of.length > NAMES_SHOWN ? <p class="muted">and {of.length - NAMES_SHOWN} more</p> : null;
}

function Warnings({ names }: { names: readonly string[] }): VNode {
  return (
    <>
      {names.slice(0, NAMES_SHOWN).map((name, index) => (
        <p key={index} class="mono minus">
          {name}
        </p>
      ))}
      <Rest of={names} />
    </>
  );
}

function Check({ name, check: { green, counts, failing, note } }: { name: string; check: CheckFacts }): VNode {
  const tally = Object.entries(counts ?? {}).flatMap(([state, amount]) => (amount > 0 ? `${amount} ${state}` : []));
  return (
    <Fact name={name}>
      <Badge tone={green ? "good" : "bad"} icon={green ? "check" : "cross"}>
        {green ? "Green" : "Red"}
      </Badge>{" "}
      {green && tally.length > 0 ? tally.join(", ") : note}
      <Warnings names={failing} />
    </Fact>
  );
}

function Proof({ verdict, note }: NonNullable<Facts["ab"]>): VNode {
  const guards = verdict === "GUARDS";
  return (
    <Fact name="A/B">
      <Badge tone={guards ? "good" : "bad"} icon={guards ? "shield" : "cross"}>
        {verdict}
      </Badge>
      <p class="muted">{note}</p>
    </Fact>
  );
}

export function FactSheet({ facts }: { facts: Facts }): VNode {
  const { gate, suite, ab, changed, flags, subagents } = facts;
  const warnings = Object.entries({
    "Off target": facts.outsideTargets,
    [facts.restored ? "Undone" : "Not allowed"]: facts.forbidden,
    "Tests skipped": flags.skippedTests,
    "Tests deleted": flags.deletedTests,
    "Tests gone": flags.goneTests ?? [],
    "Expectation changed": flags.changedExpectations ?? [],
    "Reads the source": flags.sourceReadingGuards ?? [],
    Flaky: flags.flakyTests ?? [],
    "Not run": flags.unrunTests ?? [],
    "Runner config": flags.runnerConfig,
    "Fence refused": facts.refusals.map(({ call, rule }) => `${call} (${rule})`),
  }).filter(([, names]) => names.length > 0);
  return (
    <dl class="pairs">
      {!facts.hasTestCommand && <Fact name="Gate">The project has no test command, so nothing is proven.</Fact>}
      {gate && facts.hasTestCommand && <Check name="Gate" check={gate} />}
      {suite && <Check name="Suite" check={suite} />}
      {ab && <Proof {...ab} />}
      <Fact name="Changed">
        {changed.length === 0 && "Nothing"}
        {changed.length > 3 && counted(changed.length, "file")}
        {changed.slice(0, NAMES_SHOWN).map((file) => (
          <p key={file.path} class="mono">
            {file.path} <LineCounts {...file} />
          </p>
        ))}
        <Rest of={changed} />
      </Fact>
      {warnings.map(([name, names]) => (
        <Fact key={name} name={name}>
          <Warnings names={names} />
        </Fact>
      ))}
      {subagents.length > 0 && <Fact name="Sub-agents">{subagents.join(", ")}</Fact>}
    </dl>
  );
}
