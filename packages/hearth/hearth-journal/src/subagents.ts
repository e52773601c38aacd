import type { JournalRecord, SubagentState } from "./record-schema.js";

export interface Subagent {
  /** Its place in the order of appearance, by which `told` lines name it. */
  number: number;
  call?: string;
  id?: string;
  /** The host did not say which of several dispatches this id belongs to, so they were paired in order. */
  idIsGuessed?: boolean;
  brief?: string;
  type?: string;
  state: SubagentState;
  outcome?: string;
  output?: string;
  startedAt: number;
  /** Its session's agent has been told how it ended. */
  told?: boolean;
}

const DETAILS = ["call", "id", "brief", "type", "output"] as const;

/** Joins what hosts say of subagents, which comes in pieces, under two kinds of id and in any order. */
export class SubagentRoll {
  private readonly all = new Map<number, Subagent>();
  private readonly byCall = new Map<string | undefined, Subagent>();
  private readonly byId = new Map<string | undefined, Subagent>();
  private readonly running = new Set<Subagent>();
  /** This turn's subagents, whose dispatch and start may not be linked yet. */
  private recent: Subagent[] = [];
  private count = 0;

  get anyRunning(): boolean {
    return this.running.size > 0;
  }

  record(record: JournalRecord<"subagent">): void {
    const dispatched = this.byCall.get(record.call);
    const started = this.byId.get(record.id);
    if (dispatched && started && dispatched !== started) this.merge(dispatched, started);
    const subagent = dispatched ?? started ?? this.add(record.t);
    this.fill(subagent, record);
    if (record.call && record.id) subagent.idIsGuessed = undefined;
    // "It is over" adds nothing to a known ending.
    const isNews = record.state !== "unknown" || subagent.state === "running";
    if (record.state && isNews) this.setState(subagent, record.state);
    subagent.outcome = record.outcome ?? subagent.outcome;
  }

  markTold(numbers: readonly number[]): void {
    for (const number of numbers) {
      const subagent = this.all.get(number);
      if (subagent && subagent.state !== "running") subagent.told = true;
    }
  }

  /** Ends, as `state`, every running subagent but those with these ids. */
  endOthers(ids: readonly string[], state: SubagentState): void {
    this.pairUp();
    const stillRunning = new Set<string | undefined>(ids);
    for (const subagent of this.running) if (!stillRunning.has(subagent.id)) this.setState(subagent, state);
  }

  /** Pairs dispatches and starts that the host never linked, in order. */
  pairUp(): void {
    const unlinked = this.recent.filter(({ number }) => this.all.has(number));
    const dispatches = unlinked.filter(({ call, id }) => call && !id);
    const isAmbiguous = dispatches.length > 1;
    let next = 0;
    for (const started of unlinked.filter(({ call, id }) => id && !call)) {
      const dispatched = dispatches[next];
      if (!dispatched || dispatched.number > started.number) continue;
      next++;
      this.merge(dispatched, started);
      dispatched.idIsGuessed = isAmbiguous || undefined;
    }
    this.recent = [];
  }

  list(): Subagent[] {
    this.pairUp();
    return [...this.all.values()];
  }

  private add(startedAt: number): Subagent {
    const subagent: Subagent = { number: this.count++, state: "running", startedAt };
    this.all.set(subagent.number, subagent);
    this.running.add(subagent);
    this.recent.push(subagent);
    return subagent;
  }

  private fill(subagent: Subagent, details: Pick<Subagent, (typeof DETAILS)[number]>): void {
    for (const name of DETAILS) subagent[name] ??= details[name];
    if (details.call) this.byCall.set(details.call, subagent);
    if (details.id) this.byId.set(details.id, subagent);
  }

  private merge(kept: Subagent, other: Subagent): void {
    this.fill(kept, other);
    if (kept.state === "running" || kept.state === "unknown") this.setState(kept, other.state);
    kept.outcome ??= other.outcome;
    kept.told ||= other.told;
    this.all.delete(other.number);
    this.running.delete(other);
  }

  private setState(subagent: Subagent, state: SubagentState): void {
    if (state !== subagent.state) subagent.told = undefined;
    subagent.state = state;
    if (state === "running") this.running.add(subagent);
    else this.running.delete(subagent);
  }
}
