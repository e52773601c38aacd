import { interruptSignal, progress } from "@pithead/cli-kit";
import { operatorHome } from "@pithead/operator-loop";
import { serveOperator } from "@pithead/operator-mcp";
import manifest from "../../package.json" with { type: "json" };
import { type CommonOptions, chosenProject } from "../context.js";
import { createRunner } from "../runner.js";
import { showProgress } from "../text/progress.js";

export function serve({ project, answerWithin }: CommonOptions & { answerWithin?: number }): Promise<void> {
  if (process.stdin.isTTY)
    progress(
      "Waiting for an MCP client; Ctrl-C quits. To add one, run: claude mcp add --scope user operator -- operator mcp",
    );
  return serveOperator(
    {
      home: operatorHome(),
      cwd: process.cwd(),
      project: project && chosenProject({ project }).project,
      version: manifest.version,
      answerWithinMs: answerWithin && answerWithin * 1000,
      runner: (chosen) => createRunner(chosen, { onProgress: showProgress(chosen) }),
    },
    interruptSignal(),
  );
}
