import { PitheadError } from "@pithead/workspace-fs";
import * as z from "zod";

export const DEFAULT_TIMEOUT_SECONDS = 600;

const text = (meaning: string): z.ZodOptional<z.ZodString> =>
  z.string().trim().min(1).max(4000).optional().describe(meaning);

export const labConfigSchema = z.strictObject({
  test: text("Runs the given test files. {files} becomes their quoted paths; without it they are appended."),
  lint: text("Checks the changed files. {files} works as in `test`, and {files:.js,.ts} keeps only those endings."),
  suite: text("Runs every test, before a commit."),
  setup: text("Installs dependencies in a new worktree. Without it they are linked from the checkout."),
  build: text("Builds what the tests or the server need."),
  up: text("Starts the app server."),
  down: text("Stops what `up` started, where ending its processes is not enough."),
  health: text("The path or URL that answers once the server is up. Default: /."),
  scratch: text("A folder for throwaway probes, which git never sees."),
  sandbox: z
    .boolean()
    .optional()
    .describe("Run the commands without the user's files and secrets, and all but `setup` without the network."),
  readable: text("More files and folders that the sandbox may read, with : between them."),
  timeout: z
    .number()
    .positive()
    .max(86_400)
    .optional()
    .describe(`Seconds that one command may take. Default: ${DEFAULT_TIMEOUT_SECONDS}.`),
});

export type LabConfig = z.infer<typeof labConfigSchema>;

export const LAB_KEYS = labConfigSchema.keyof().options;

export function parseLabConfig(value: unknown): LabConfig {
  const parsed = labConfigSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) => [...issue.path, issue.message].join(": ")).join("; ");
  throw new PitheadError(
    "LAB_CONFIG_INVALID",
    `The lab's settings are not valid (${problems}). Set one with \`operator lab config KEY VALUE\`.`,
  );
}

/** A key as a person types it. */
export function labKey(name: string): keyof LabConfig {
  const key = LAB_KEYS.find((known) => known === name.toLowerCase());
  if (key) return key;
  throw new PitheadError("LAB_CONFIG_INVALID", `The lab has no key "${name}". Use ${LAB_KEYS.join(", ")}.`);
}

/** `config` with one key set from text as a person types it. Empty text removes the key. */
export function setLabKey(config: LabConfig, name: string, value: string): LabConfig {
  const key = labKey(name);
  const { [key]: _replaced, ...others } = config;
  if (value.trim() === "") return others;
  if (key === "sandbox") return { ...others, sandbox: parseSwitch(value) };
  return parseLabConfig({ ...others, [key]: key === "timeout" ? parseSeconds(value) : value });
}

function parseSwitch(value: string): boolean {
  const [word, on] = /^(?:(on|true|yes|1)|off|false|no|0)$/i.exec(value.trim()) ?? [];
  if (word) return on !== undefined;
  throw new PitheadError("LAB_CONFIG_INVALID", `The lab's sandbox is "${value}". Give on or off.`);
}

function parseSeconds(value: string): number {
  const [, amount, minutes] = /^(\d+(?:\.\d+)?) ?(?:s|secs?|seconds?|(m|mins?|minutes?))?$/i.exec(value.trim()) ?? [];
  if (amount) return Number(amount) * (minutes ? 60 : 1);
  throw new PitheadError("LAB_CONFIG_INVALID", `The lab's timeout is "${value}". Give seconds, such as 300.`);
}
