import { join } from "node:path";
import { createPolicy, writePolicy } from "@pithead/operator-fence";
import { createScratch } from "@pithead/test-kit";
import { hookPath, type Row, ratioToBareNode, type Subject } from "./measure.js";

const ALLOWED = 'cd src && grep -n "total(" *.js | head -20 && timeout 60 npm test -- cart.test.js 2>&1 | tail -30';

export async function fenceSuite(): Promise<Row[]> {
  const scratch = createScratch({ "src/cart.js": "", "src/cart.test.js": "" });
  const policyPath = join(scratch.root, "policy.json");
  const places = { workspace: scratch.project, scratch: join(scratch.root, "scratch"), env: scratch.env };
  writePolicy(policyPath, createPolicy({ step: "fix", ...places, log: join(scratch.root, "fence.jsonl") }));
  const deciding = (command: string, expected: "allow" | "deny"): Subject => ({
    args: [hookPath("operator", "claude-code"), "PreToolUse", policyPath],
    input: JSON.stringify({
      session_id: "s1",
      transcript_path: join(scratch.home, ".claude/projects/shop/s1.jsonl"),
      cwd: scratch.project,
      tool_name: "Bash",
      tool_input: { command },
    }),
    check(stdout): void {
      const isRight = stdout.includes(`"${expected}"`) && !stdout.includes("could not");
      if (!isRight) throw new Error(`The fence should ${expected} \`${command}\`, but said: ${stdout}`);
    },
  });
  try {
    return [
      { what: "A shell command, allowed", figure: ratioToBareNode(scratch, deciding(ALLOWED, "allow")), target: 1.5 },
      {
        what: "A shell command, denied and logged",
        figure: ratioToBareNode(scratch, deciding("git add -A && git push", "deny")),
        target: 1.5,
      },
      {
        what: "A command with a loop and a variable, allowed",
        figure: ratioToBareNode(scratch, deciding('for f in src/*.js; do wc -l "$f"; done', "allow")),
        target: 1.5,
        note: "it loads the whole Bash parser",
      },
    ];
  } finally {
    scratch.dispose();
  }
}
