import { BYTES_PER_TOKEN, countTokens } from "@pithead/agent-kit";
import { groupBy, sum } from "../collections.js";
import type { Job } from "../job-schema.js";
import { reachOf, shownHead, shownHeading, shownRange, sizeOf } from "../orders/excerpt.js";
import type { Survey } from "../scout/survey.js";
import { Lines } from "../text/lines.js";
import { decodeSource } from "../text/source.js";
import type { WeighedSpot } from "./pack.js";

const SPOT_HEADING_TOKENS = 20;
const BLOCK_MARKER_TOKENS = 20;
const NEW_FILE_TOKENS = 400;

const SENSITIVE =
  /\b(?:\w*crypt\w*|ciphers?|hmac|jwt|o?auth(?:[nz]|entic\w*|ori[sz]\w*)?|login|passwords?|payments?|billing|migrat\w*)\b/i;

/** Whether a path or a line is about crypto, auth, payment or migration. `requireAuth` is, and `author` is not. */
function isSensitive(text: string): boolean {
  return SENSITIVE.test(text.replace(/([a-z])(?=[A-Z\d])|_/g, "$1 "));
}

export function weighSpots({ spots, files, context = [] }: Survey, job: Job): WeighedSpot[] {
  const contextTokens = new Map(context.map(({ file, text, role }) => [file, role === "spot" ? countTokens(text) : 0]));
  return [...groupBy(spots, (spot) => spot.file)].flatMap(([file, inFile]) => {
    const bytes = files.get(file);
    const lines = new Lines((bytes && decodeSource(bytes)?.text) ?? "");
    const sensitiveFile = isSensitive(file);
    const headSize = sum(shownHead(file, lines), (range) => sizeOf(lines, range));
    const head = new Map([[`head of ${file}`, Math.ceil(headSize / BYTES_PER_TOKEN)]]);
    let counted = 0;
    return inFile.map((spot) => {
      const shown = shownRange(lines, reachOf(file, lines, spot, job));
      const fresh = { startLine: Math.max(shown.startLine, counted + 1), endLine: shown.endLine };
      const shared = Math.max(0, lines.start(fresh.startLine) - lines.start(shown.startLine));
      const heading = shownHeading(file, lines, spot);
      const above =
        heading && heading.startLine > counted && heading.endLine < shown.startLine ? lines.show(heading) : "";
      counted = Math.max(counted, shown.endLine);
      const own = lines.show(spot);
      const ownTokens = countTokens(own);
      const rewritten = spot.whole ? ownTokens : 2 * ownTokens;
      return {
        // Field by field: a spread is slow enough to show at thousands of spots.
        id: spot.id,
        file,
        startLine: spot.startLine,
        endLine: spot.endLine,
        after: spot.after,
        tokens:
          SPOT_HEADING_TOKENS +
          countTokens(above + lines.show(fresh) + (spot.note ?? "")) +
          (spot.whole ? 0 : ownTokens),
        sharedTokens: Math.ceil(shared / BYTES_PER_TOKEN),
        extras: spot.context
          ? new Map([...head, ...spot.context.map((name) => [name, contextTokens.get(name) ?? 0] as const)])
          : head,
        outputTokens: BLOCK_MARKER_TOKENS + (bytes ? rewritten : NEW_FILE_TOKENS),
        sensitive: sensitiveFile || isSensitive(own),
      };
    });
  });
}
