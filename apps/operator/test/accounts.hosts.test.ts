import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { connectHosts } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { modelScript, storyOf } from "@pithead/scripted-ticket";
import { writeTree } from "@pithead/test-kit";
import { expect, test } from "vitest";
import { ticketFixture, writeScript } from "../../../packages/operator/operator-loop/test/fixture.js";
import { operatorIn } from "./command.js";

const AUDIT = modelScript(storyOf([{ kind: "AUDIT", step: "investigate" }]));
const rowsOf = ({ findings }, topic) =>
  findings.filter((row) => row.topic === topic).map(({ level, message }) => `${level}: ${message}`);

test.each([
  [
    "claude-code",
    ".claude/settings.json",
    ".claude/settings.local.json",
    (url) => JSON.stringify({ env: { ANTHROPIC_BASE_URL: url } }),
  ],
  [
    "gemini-cli",
    ".gemini/.env",
    ".gemini/.env",
    (url) => `GOOGLE_GEMINI_BASE_URL=${url}\r\nexport GEMINI_API_KEY="key-${url}"\r\n`,
  ],
])(
  "on %s, a project's own endpoint stops a run until it is trusted, and then gets every request",
  async (id, usual, own, naming) => {
    const { scratch } = await ticketFixture({ files: { ".gitignore": `${own}\n` } });
    const [personal, company] = [await testModel(AUDIT), await testModel(AUDIT)];
    const { ANTHROPIC_BASE_URL, GOOGLE_GEMINI_BASE_URL, GEMINI_API_KEY, ...env } = connectHosts(id, scratch, personal);
    writeTree(scratch.home, { [usual]: naming(personal.url) });
    scratch.write({ [own]: naming(company.url) });
    const { operator, json } = operatorIn(scratch, { env });

    const refused = await operator("run", "-n", "0");

    expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`operator trust-provider ${id}`) });
    expect(rowsOf(await json("doctor"), "project shop")).toEqual([expect.stringContaining(scratch.path(own))]);
    expect(company.requests).toEqual([]);
    expect((await operator("trust-provider", id)).stdout).toContain(own);
    expect((await json("run", "-n", "0")).results[0].reason).toBe("ready");
    expect([personal.requests.length, company.requests.length]).toEqual([0, 3]);
  },
);

test("Codex itself takes no provider from a project, so there is none to trust", async () => {
  const { scratch } = await ticketFixture();
  const [personal, company] = [await testModel([]), await testModel([])];
  const env = connectHosts("codex", scratch, personal);
  const config = readFileSync(join(scratch.home, ".codex/config.toml"), "utf8");
  scratch.write({ ".codex/config.toml": config.replace(personal.url, company.url) });

  await scratch.run(["codex", "exec", "--json"], { env, input: "TASK" });

  expect([personal.requests.length, company.requests.length]).toEqual([1, 0]);
});

test.each([
  ["claude-code", "ANTHROPIC_API_KEY", "ok", "ok"],
  ["codex", "SCRIPTED_MODEL_KEY", "warning", "ok"],
  ["gemini-cli", "GEMINI_API_KEY", "ok", "warning"],
  ["copilot-cli", "COPILOT_PROVIDER_API_KEY", "ok", "warning"],
])(
  "for %s, doctor names the layers that hold, and the key that cron lacks until the crontab has it",
  async (id, key, fence, sandbox) => {
    const { scratch } = await ticketFixture();
    const model = await testModel([]);
    const env = connectHosts(id, scratch, model);
    const crontab = (lines) => writeScript(join(scratch.root, "bin/crontab"), `cat <<'END'\n${lines.join("\n")}\nEND`);
    const { operator, json } = operatorIn(scratch, {
      env: { ...env, PATH: [join(scratch.root, "bin"), env.PATH].join(delimiter) },
    });
    // Those that keep the CLI quiet and offline.
    const others = Object.entries(env)
      .filter(([name]) => name !== key && name !== "PATH")
      .map(([name, value]) => `${name} = "${value}"`);
    crontab([...others, `# ${key}=x`, `*/20 * * * * operator run`]);
    await operator("init");

    const before = await json("doctor");
    crontab([...others, `${key}=${env[key]}`]);

    expect(rowsOf(before, "cron login")).toEqual([
      expect.stringMatching(`^warning.*only your shell sets ${key}\\..*crontab -e`),
    ]);
    expect(rowsOf(await json("doctor"), "cron login")).toEqual([expect.stringMatching(/^ok/)]);
    expect([...rowsOf(before, "fence"), ...rowsOf(before, "sandbox")].map((row) => row.split(":")[0])).toEqual([
      fence,
      sandbox,
    ]);
    expect([before.ok, model.requests]).toEqual([true, []]);
  },
);

test("Codex without a sandbox that works is refused as the executor", async () => {
  const { scratch } = await ticketFixture();
  const model = await testModel(AUDIT);
  const env = connectHosts("codex", scratch, model);
  const real = join(env.PATH.split(delimiter)[0], "codex");
  const broken = writeScript(
    join(scratch.root, "bin/codex"),
    `[ "$1" = sandbox ] && echo no namespaces >&2 && exit 1\nexec ${real} "$@"`,
  );
  const { operator, json } = operatorIn(scratch, { env });
  await operator("init", "--agent", broken);

  const run = await operator("run", "-n", "0");

  expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Codex may not change files unattended") });
  expect(model.requests.filter(({ tools }) => tools.includes("exec_command"))).toEqual([]);
  expect(await json("doctor")).toMatchObject({ ok: false });
});
