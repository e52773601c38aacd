import { join } from "node:path";
import { type Journal, OFFERS, type Session, stampEntries } from "@pithead/hearth-journal";
import { appendRecords, parseRecords, readText, writeFileAtomic } from "@pithead/workspace-fs";
import type { Closure, Delivery, Handing, Retirement } from "./offer-schema.js";
import { isOffer } from "./offers.generated.js";

type Offer = Delivery | Closure | Handing;
type Unstamped<Line> = Line extends unknown ? Omit<Line, "v" | "t" | "by"> : never;
export type NewOffer = Unstamped<Offer>;

/** What the project's ledger says of one session. */
export interface OfferHistory {
  deliveries: Delivery[];
  closure?: Closure;
  handed?: Handing;
}

export interface Ledger {
  bySession: Map<string, OfferHistory>;
  lines: number;
}

const MAX_LEDGER_BYTES = 16 * 1024 * 1024;
const KEPT_DELIVERIES = 20;
const ATTENDED_DELIVERIES = 3;

const ledgerPath = ({ directory }: Journal): string => join(directory, OFFERS);

export function readLedger(journal: Journal): Ledger {
  const read = readText(ledgerPath(journal), MAX_LEDGER_BYTES);
  const records = read.ok ? parseRecords(read.content).records : [];
  const bySession = new Map<string, OfferHistory>();
  for (const offer of records.filter((record): record is Offer => isOffer(record))) {
    if (offer.by !== journal.install) continue;
    const history = bySession.get(offer.session) ?? { deliveries: [] };
    bySession.set(offer.session, history);
    if (offer.kind === "closed") history.closure = offer;
    else if (offer.kind === "handed") [history.handed, history.closure] = [offer, undefined];
    else history.deliveries.push(offer);
  }
  return { bySession, lines: records.length };
}

export function blockDeliveries({ bySession }: Ledger, key: string): Delivery[] {
  return bySession.get(key)?.deliveries.filter(({ form }) => form === "block") ?? [];
}

/** When the user handed this session over, unless they have asked it for more since. */
export function handedAt({ bySession }: Ledger, { key, requests }: Session): number | undefined {
  const at = bySession.get(key)?.handed?.t;
  return at !== undefined && (requests.at(-1)?.at ?? 0) <= at ? at : undefined;
}

export function appendOffers(journal: Journal, offers: readonly NewOffer[]): void {
  if (offers.length > 0) appendRecords(ledgerPath(journal), stampEntries(journal, offers));
}

/** Drops the lines of sessions that are gone, once they are a third of the ledger. Every start reads it. */
export function compactLedger(journal: Journal, { bySession, lines }: Ledger, keys: ReadonlySet<string>): void {
  const needed = [...keys].reduce(
    (sum, key) => sum + 1 + Math.min(bySession.get(key)?.deliveries.length ?? 0, KEPT_DELIVERIES),
    0,
  );
  if (lines <= 1.5 * needed) return;
  const kept = [...readLedger(journal).bySession]
    .filter(([key]) => keys.has(key))
    .flatMap(([, { deliveries, closure, handed }]) =>
      [deliveries.slice(-KEPT_DELIVERIES), handed ?? [], closure ?? []].flat(),
    );
  const text = kept.map((offer) => `${JSON.stringify(offer)}\n`).join("");
  writeFileAtomic(ledgerPath(journal), text, { mode: 0o600, replaceLink: true, flush: false });
}

/** Whether a line is about the session as it now stands. Comparing times would fail once the clock is set back. */
export function covers(offer: Offer, workedAt: number): boolean {
  return offer.workedAt === undefined ? offer.t >= workedAt : offer.workedAt === workedAt;
}

/** Why a session whose last work was at `workedAt` is no longer offered, if it is not. Later work revives it. */
export function retirementOf(
  workedAt: number,
  { deliveries, closure, handed }: OfferHistory,
  readReceiver: (key: string) => Pick<Session, "editedAt" | "turnEndedAt"> | undefined,
): Retirement | undefined {
  if (closure && closure.reason !== "nothing open" && covers(closure, workedAt)) return closure.reason;
  const current = deliveries.filter((delivery) => covers(delivery, workedAt) && delivery.t >= (handed?.t ?? 0));
  const tookOver = ({ t, to, attended }: Delivery): boolean => {
    const { editedAt = 0, turnEndedAt = 0 } = readReceiver(to) ?? {};
    return editedAt >= t || (attended === true && turnEndedAt >= t);
  };
  if (current.some(tookOver)) return "taken over";
  // Where a host cannot tell whether anyone is there, one turn proves nothing, but the offer must end some time.
  const audiences = new Set(current.filter(({ attended }) => attended !== false).map(({ to }) => to));
  return audiences.size >= ATTENDED_DELIVERIES ? "seen three times" : undefined;
}
