import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { applyPlan, eventEntries, matcherGroup, planInstall, planUninstall, thisMachine } from "../src/index.js";

const madeUpHost = (id) => ({
  id,
  name: id.toUpperCase(),
  tier: "works-with",
  configFolder: ".claude",
  executables: [`${id}-agent`],
  minimumVersion: "2.0.0",
  startEvents: [{ event: "Start" }],
  timeoutUnit: "seconds",
  userFolder: ({ home }) => join(home, `.${id}`),
  skillsFolder: ({ project, home }) => join(project ?? home, `.${id}`, "skills"),
  wiring: (context) => ({
    files: [
      {
        path: join(context.project ?? context.home, `.${id}`, "settings.json"),
        entries: [
          { kind: "default", at: ["version"], value: 1 },
          ...eventEntries(context, ["hooks"], (event) => matcherGroup(context, event)),
        ],
        rejects: id === "two" ? ["comments"] : [],
      },
    ],
  }),
});

export const hosts = [madeUpHost("one"), madeUpHost("two")];

/** A scratch machine with two made-up hosts and two made-up tools. */
export function machineWith(files = {}, options = {}) {
  const scratch = testScratch({ ".git/HEAD": "" }, options);
  writeTree(scratch.home, files);
  const machine = thisMachine({ ...scratch.env }, scratch.project);
  const makeTool = (name, events) => {
    const dist = join(scratch.root, name);
    const hook = "console.log(process.argv[2]);";
    writeTree(dist, { "main.js": "", "hooks/one.cjs": hook, "hooks/two.cjs": hook, "skill/SKILL.md": `# ${name}` });
    return { name, version: "1.0.0", description: name, dist, hooks: { one: events, two: events } };
  };
  return {
    ...scratch,
    machine,
    settings: join(scratch.home, ".one/settings.json"),
    lamp: makeTool("lamp", [{ event: "Start" }, { event: "Tool", matcher: "edit" }]),
    pick: { ...makeTool("pick", [{ event: "Start" }]), skill: "skill" },
    install: (tool, more = {}) => applyPlan(planInstall(tool, hosts, { ...machine, names: ["one"], ...more })),
    uninstall: (tool, more = {}) => applyPlan(planUninstall(tool, hosts, { ...machine, ...more })),
  };
}

/** Every path under a folder, with each file's text. */
export function snapshot(folder) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => {
      const path = join(folder, name);
      return [name, lstatSync(path).isFile() ? readFileSync(path, "latin1") : null];
    }),
  );
}
