import { availableParallelism, cpus, loadavg } from "node:os";
import { formatTable, print } from "@pithead/cli-kit";
import { commandsSuite } from "./commands.js";
import { faceSuite } from "./face.js";
import { fenceSuite } from "./fence.js";
import { forgeSuite } from "./forge.js";
import { hearthSuite } from "./hearth.js";
import { hostsSuite } from "./hosts.js";
import type { Row, Suite } from "./measure.js";
import { operatorSuite } from "./operator.js";
import { quickLaneSuite } from "./quick-lane.js";
import { worklogSuite } from "./worklog.js";

const SUITES: Readonly<Record<string, Suite>> = {
  coalhearth: hearthSuite,
  coalface: faceSuite,
  hosts: hostsSuite,
  operator: operatorSuite,
  "quick-lane": quickLaneSuite,
  forge: forgeSuite,
  fence: fenceSuite,
  worklog: worklogSuite,
  commands: commandsSuite,
};

function cells({ what, figure, unit = "x", target, note = "" }: Row): string[] {
  const digits = Number.isInteger(figure) || figure >= 100 ? 0 : 2 + Number(figure < 0.1);
  const shown = figure.toFixed(digits);
  const verdict = target !== undefined && (Number(shown) <= target ? "met" : "MISSED");
  return [what, shown + unit, target === undefined ? "" : `${target}${unit}`, verdict || "", note];
}

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join(", ")}`);
  process.exit(2);
}
print(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}.`,
);
print("Unless a row says otherwise, x is the ratio to `node -e ''` in this run. Every model here is scripted.");
for (const [name, suite] of Object.entries(SUITES)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const rows = (await suite()).map(cells);
  print(`\n${formatTable(rows, { header: [name, "Figure", "At most", "", ""], alignRight: [1, 2] })}`);
}
