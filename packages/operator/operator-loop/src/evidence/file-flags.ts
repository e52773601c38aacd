import { nameList } from "@pithead/agent-kit";
import type { NewEvent } from "../records/events.js";
import type { Facts } from "../records/facts.js";
import type { TicketState, UnitState } from "../records/state.js";
import { cleanPath } from "../run/policy.js";
import { halted, tell, type Work } from "../run/work.js";
import { workPath } from "../store/paths.js";
import { readTicketText } from "../store/tickets.js";
import { loadUnitFile, unitFileIfAny } from "../store/unit-files.js";
import { newlyImportedIgnored } from "../workspace/ignored-work.js";
import { describeStrays, findStrays, setStraysAside } from "../workspace/strays.js";
import type { Workspace } from "../workspace/workspace.js";

const MAX_FLAGGED = 200;

type Change = Pick<Facts, "head" | "tree" | "changed">;

const chainOf = ({ units }: TicketState, unit: UnitState): UnitState[] =>
  units.filter(({ chain }) => chain === unit.chain);

const addedIn = (changed: Facts["changed"]): string[] =>
  changed.filter(({ status }) => status === "added").map(({ path }) => path);

/** A plan's folder does not claim a file, nor does a ticket's word that only happens to be its name. */
function claims({ ticket }: Work, state: TicketState, unit: UnitState): (path: string) => boolean {
  const specs = chainOf(state, unit).map(({ number }) => loadUnitFile(ticket, number, "unit"));
  const planned = new Set(specs.flatMap(({ targetFiles, testFiles }) => [...targetFiles, ...testFiles].map(cleanPath)));
  const rulings = state.rulings.map(({ text }) => text).join("\n");
  return (path) =>
    planned.has(path) || rulings.includes(path) || (path.includes("/") && readTicketText(ticket).includes(path));
}

/** Clears our own worktree of what a unit left lying about, before its tree is stored. Returns what was moved. */
export async function tidyStrays(
  work: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
): Promise<string[]> {
  if (workspace.shared || unit.byUser) return [];
  const earlier = new Set(
    state.units
      .filter(({ byUser }) => byUser)
      .flatMap(({ number }) => unitFileIfAny(work.ticket, number, "facts")?.changedByUnit ?? []),
  );
  const isClaimed = claims(work, state, unit);
  const moved = describeStrays(
    await setStraysAside(work.ticket, workspace, (path) => earlier.has(path) || isClaimed(path)),
  );
  if (moved.length > 0)
    tell(work, { kind: "note", text: `Moved to ${workPath(work.ticket, "kept")}: ${nameList(moved)}` });
  return moved;
}

/** Where the files may be the user's own, they are asked and nothing is moved. */
export function askAboutStrays(
  work: Work,
  state: TicketState,
  { root }: Workspace,
  unit: UnitState,
  facts: Facts,
): NewEvent[] {
  const [byUnit, isClaimed] = [new Set(facts.changedByUnit), claims(work, state, unit)];
  const added = addedIn(facts.changed).filter((path) => byUnit.has(path));
  const strays = describeStrays(findStrays(root, added).filter(({ path }) => !isClaimed(path)));
  const question = `These new files seldom belong in a commit: ${nameList(strays)}. Remove or ignore them, or they will be part of the ticket's.`;
  return strays.length > 0 ? [halted("workspace", question)] : [];
}

/** What a person should know of the files that are in the chain's commit, and of those that are not. */
export async function readFileFlags(
  { ticket }: Work,
  state: TicketState,
  workspace: Workspace,
  unit: UnitState,
  { head, tree, changed }: Change,
  justMoved: readonly string[],
): Promise<Partial<Facts["flags"]>> {
  const moved = chainOf(state, unit).flatMap(
    ({ number }) => unitFileIfAny(ticket, number, "facts")?.flags.setAside ?? [],
  );
  const paths = changed.map(({ path }) => path);
  const flags = {
    importsIgnored: paths.length > 0 ? await newlyImportedIgnored(workspace, [head, tree], paths) : [],
    strays: describeStrays(findStrays(workspace.root, addedIn(changed))),
    setAside: [...new Set([...moved, ...justMoved])],
  };
  return Object.fromEntries(
    Object.entries(flags).flatMap(([kind, items]) => (items.length > 0 ? [[kind, items.slice(0, MAX_FLAGGED)]] : [])),
  );
}
