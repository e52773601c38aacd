import type { Writes } from "@pithead/operator-fence";
import { PitheadError } from "@pithead/workspace-fs";
import { CHAINS, type Kind, type Rights, STEPS, type Step } from "./chain-table.js";

export { CHAINS, type Kind, type Rights, STEPS, type Step } from "./chain-table.js";

export const KINDS = Object.keys(CHAINS) as [Kind, ...Kind[]];

/** It fits anywhere in any chain. */
const INSERTED: Step = "investigate";

export interface ChainPosition {
  kind: Kind;
  /** The steps that a verdict has called done. */
  done: readonly Step[];
  /** In a quick lane, what the lab has seen: a test that fails on the untouched source, and then the same passing. */
  seen?: "failing" | "passing";
}

export interface Move {
  kind: Kind;
  step: Step;
}

export const stepsOf = (kind: Kind): Step[] => CHAINS[kind].steps.map(({ step }) => step);

export const makesCommit = (kind: Kind): boolean => CHAINS[kind].needs !== "findings";

export const isQuick = (kind: Kind): boolean => CHAINS[kind].full !== undefined;

/** A step that the chain's row lacks is an inserted investigation. */
export function writesOf({ kind, step }: Move): Rights {
  return CHAINS[kind].steps.find((one) => one.step === step)?.writes ?? "none";
}

/** A step's rights as the fence takes them. `opened` says that a test has been seen to fail. */
export function fenceWrites(move: Move, opened: boolean): Writes {
  const rights = writesOf(move);
  if (rights === "tests-first") return opened ? "all" : "tests";
  return rights === "source-and-targets" ? "source" : rights;
}

/** The move that a user means by a step's name. Without a kind, it is that of the chain which gives the most rights. */
export function moveNamed(step: string, kind?: string): Move {
  const moves = KINDS.flatMap((name) => stepsOf(name).map((one) => ({ kind: name, step: one })));
  const named = moves.filter((move) => move.step === step.toLowerCase());
  const move =
    named.find((one) => one.kind === kind?.toUpperCase()) ?? named.find((one) => writesOf(one) === "all") ?? named[0];
  if (move) return move;
  throw new PitheadError("UNKNOWN_STEP", `There is no step "${step}". Use one of ${STEPS.join(", ")}.`);
}

export const isReadOnly = (move: Move): boolean => writesOf(move) === "none";

export function stepsLeft({ kind, done }: ChainPosition): Step[] {
  return stepsOf(kind).filter((step) => !done.includes(step));
}

export function afterStep({ kind, done, seen }: ChainPosition, step: Step, isDone: boolean): ChainPosition {
  return { kind, done: isDone && !done.includes(step) ? [...done, step] : done, seen };
}

/** Where a quick lane goes on. What the lab has seen stands for the steps that would have shown it. */
export function inFullChain(chain: ChainPosition): ChainPosition {
  const kind = CHAINS[chain.kind].full;
  if (!kind) return chain;
  const steps = stepsOf(kind);
  return { kind, done: chain.seen === "passing" ? steps : steps.slice(0, chain.seen ? 1 : 0) };
}

function movesIn(chain: ChainPosition): Move[] {
  const steps = stepsOf(chain.kind);
  const [firstOpen] = stepsLeft(chain);
  const reachable = firstOpen ? steps.slice(0, steps.indexOf(firstOpen) + 1) : steps;
  const inserted = isQuick(chain.kind) ? [] : [INSERTED];
  return [...new Set([...reachable, ...inserted])].map((step) => ({ kind: chain.kind, step }));
}

/** A step may be repeated or gone back to, and an investigation fits anywhere, but none is skipped. A new chain is of one of `kinds`. */
export function legalMoves(chain: ChainPosition | undefined, kinds: readonly Kind[] = KINDS): Move[] {
  return chain ? movesIn(inFullChain(chain)) : kinds.flatMap((kind) => movesIn({ kind, done: [] }));
}

/** Such as `STABILIZATION: reproduce, fix; AUDIT: investigate`. */
export function describeMoves(moves: readonly Move[]): string {
  const stepsIn = (kind: Kind): Step[] => moves.filter((move) => move.kind === kind).map((move) => move.step);
  return [...new Set(moves.map((move) => move.kind))].map((kind) => `${kind}: ${stepsIn(kind).join(", ")}`).join("; ");
}
