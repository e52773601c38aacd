import { type Command, withExamples } from "@pithead/cli-kit";
import { inProject, withJson } from "./options.js";

/** The ways out of `ticket`, to trunk. */
export function addShippingVerbs(ticket: Command): void {
  const verb = (name: string, description: string): Command =>
    withJson(inProject(ticket.command(name))).description(description);

  const land = verb("land", "Bring a ready ticket onto trunk, prove it again there, and only then move trunk")
    .argument("[id]", "Default: the one in use, or the only ready one")
    .option("--all", "Land every ready ticket, oldest first, each on top of the last")
    .action(async (id, options) => (await import("../actions/land.js")).land(id, options));
  withExamples(land, ["operator ticket land", "operator ticket land --all"]);
}
