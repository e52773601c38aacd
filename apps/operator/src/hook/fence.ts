import { claudeCodeFence } from "@pithead/adapter-claude-code/fence";
import { decide, type FencePolicy } from "@pithead/operator-fence";
import { runFenceHook } from "@pithead/operator-fence/hook";

const TYPICAL_COMMANDS = [
  'cd src && grep -rn "add(" . --include=*.js | head -20; git --no-pager diff HEAD -- "$PWD" 2>&1',
  "CI=1 timeout 60 npm test -- 'a.test.js' > /dev/null || echo $?; for f in $(ls); do sed -n 1p $f; done",
  "cat <<'EOF' | node\nEOF\nfind . -name a; npx vitest run",
];

/** Has V8 compile what most calls need, so that the code cache holds it. It touches no disk. */
export function warmUp(): void {
  const lists = { namedTests: [], readable: [], hidden: [], networkCommands: [], mcpTools: [], subagents: [] };
  const policy: FencePolicy = {
    version: 1,
    step: "fix",
    writes: "source",
    workspace: "/w",
    scratch: "/s",
    home: "/h",
    ...lists,
  };
  const disk = { realPath: String, kind: (): "folder" => "folder", list: (): string[] => [] };
  for (const command of TYPICAL_COMMANDS) decide(policy, { kind: "shell", command }, disk);
  decide(policy, { kind: "write", path: "a.js" }, disk);
}

runFenceHook(claudeCodeFence);
