import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { paint, print } from "@pithead/cli-kit";
import { openProject, operatorHome, saveProject } from "@pithead/operator-loop";
import { repositoryPath, type Scratch } from "@pithead/test-kit";
import { shellQuote } from "@pithead/workspace-fs";
import { insist, say } from "./stage.js";

/** Copies the ticket's records and repository out of the temporary home, and says how to look at them. */
export async function keepWorkLog(scratch: Scratch): Promise<void> {
  const kept = repositoryPath(".cache", "tour");
  const [home, repo] = [join(kept, "operator"), join(kept, "shop")];
  rmSync(kept, { recursive: true, force: true });
  cpSync(operatorHome(scratch.env), home, { recursive: true });
  cpSync(scratch.project, repo, { recursive: true });
  const project = openProject({ home, project: "shop" });
  saveProject(project, { ...project.settings, repo });

  const log = [process.execPath, repositoryPath("apps/operator/dist/main.js"), "log"] as const;
  const { exitCode, stdout } = await scratch.run(log, { env: { OPERATOR_HOME: home } });
  insist(exitCode === 0, "the work log to be saved");
  say(`Every prompt, report, fact and verdict of this ticket is in its work log, saved as\n${stdout.trim()}`);
  say("Or open it live. There, the chat would use your own Claude Code:");
  print(`\n  ${paint("cyan", `OPERATOR_HOME=${shellQuote(home)} npm start -- operator ui`)}`);
}
