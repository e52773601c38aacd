import { report, terminalSafe } from "@pithead/cli-kit";
import { describeLabCheck } from "@pithead/operator-lab";
import { rehearse } from "@pithead/operator-loop/internal";
import { type CommonOptions, chosenProject } from "../context.js";
import { labAt } from "./checkout-lab.js";

export async function checkProjectLab(options: CommonOptions): Promise<void> {
  const project = chosenProject(options);
  const lab = labAt(project.settings.repo, project.settings);
  await lab.stopOrphans();
  const check = await rehearse(project, lab.options);
  report(options, check, () => terminalSafe(describeLabCheck(check)));
  process.exitCode = check.ok ? 0 : 1;
}
