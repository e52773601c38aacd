import { lookUp } from "../collections.js";
import type { Places, Verdict } from "../ledger/records.js";
import type { Ledger } from "../ledger/state.js";
import { scoutedSource } from "../ledger/views.js";

const LISTED = 100;

/** Where a replacement that holds its own match finds its new text there already, as it does when it is run twice. */
export function findDoubled(ledger: Ledger, verdicts: readonly Verdict[]): Places | undefined {
  const { find, replace = "" } = ledger.state.plan.job;
  if (find?.text !== undefined && !replace.includes(find.text)) return undefined;
  const doubled: Places = { count: 0, first: [] };
  let [current, source] = ["", ""];
  for (const verdict of verdicts) {
    if (verdict.kind !== "edit") continue;
    const { file, startLine: line } = lookUp(ledger.state.spots, verdict.spot).spot;
    if (file !== current) [current, source] = [file, scoutedSource(ledger, file).text];
    const isThere = verdict.edits.some(({ start, end, text }) => {
      const lead = text.length > end - start ? text.indexOf(source.slice(start, end)) : -1;
      return lead >= 0 && lead <= start && source.startsWith(text, start - lead);
    });
    if (isThere && ++doubled.count <= LISTED) doubled.first.push({ file, line });
  }
  return doubled.count > 0 ? doubled : undefined;
}
