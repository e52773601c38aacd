import { interruptSignal, progress, report, terminalSafe } from "@pithead/cli-kit";
import { type Activity, draftAtlas, nextStep } from "@pithead/operator-loop";
import { formatUsd } from "@pithead/workspace-fs/internal/format";
import { type CommonOptions, chosenProject } from "../context.js";
import { createRunner } from "../runner.js";
import { activityLines } from "../text/progress.js";
import { describeNextStep, paragraphs } from "../text/words.js";
import { describeQuestions } from "./atlas.js";

export async function draft(options: CommonOptions & { force?: boolean }): Promise<void> {
  const project = chosenProject(options);
  const runner = createRunner(project, { signal: interruptSignal() });
  const onStart = (): void => progress(terminalSafe(`Reading a copy of ${project.settings.trunk}`));
  const onActivity = (activity: Activity): void => activityLines(activity).forEach(progress);
  const atlas = await draftAtlas(project, runner, { force: options.force, onStart, onActivity });
  const kept = atlas.kept ? `\nThe one with your edits is kept as ${atlas.kept}` : "";
  const next = nextStep(project.home, project.project);
  report(options, atlas, () =>
    paragraphs(
      terminalSafe(`Drafted ${atlas.path} for ${formatUsd(atlas.costUsd)}. Read it, and correct what is wrong.${kept}`),
      describeQuestions(project.project, atlas.questions),
      next.kind !== "answer-atlas" && describeNextStep(next),
    ),
  );
}
