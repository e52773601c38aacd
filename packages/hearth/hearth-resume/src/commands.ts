// What a session's shell commands mean for whoever goes on.
import type { Command } from "@pithead/hearth-journal";
import { simpleCommands, testRunIn } from "@pithead/hearth-journal/internal";

/** They only look, and most of them exit with 1 to say "none". */
const LOOKS =
  /^(?:cd|ls|cat|head|tail|less|grep|egrep|rg|ag|find|fd|test|\[|diff|cmp|which|type|command|stat|wc|echo|printf|sed|awk|sort|true|pgrep|git (?:grep|diff|log|show|status))(?: |$)/;
const LOCAL =
  /^(?:git|mkdir|touch|cp|mv|rm|chmod|tee|vim?|tsc|eslint|biome|prettier|ruff|black|mypy|shellcheck|(?:npm|pnpm|yarn|pip3?) (?:i|install|add))(?: |$)/;
const REHEARSAL = /--(?:dry-?run|help|check|pretend)\b|[ :](?:status|list|show|plan|generate|make)(?: |$)/;
const PUSH = /^git(?: -[Cc] \S+)* push(?: |$)/;
const REACHES_OUT = [
  /(?:^|[ :/_.-])(?:migrate|deploy|publish|seed|backfill)(?:[ :_.-]|$)/,
  /^(?:gh|glab) (?:pr|mr|issue|release|repo|workflow) (?:create|merge|comment|close|delete|review|run)\b/,
  /^(?:terraform|tofu|pulumi|kubectl|helm|cdk) (?:\S+ ){0,4}(?:apply|up|destroy|delete|install|upgrade|rollout)\b/,
  /^(?:docker|podman|gem|prisma db|drizzle-kit|supabase db) push\b|^twine upload\b|^alembic (?:up|down)grade\b/,
  /^(?:npm|pnpm|yarn)(?: run)? (?:release|version \w)|^vercel\b.* --prod\b|^aws s3 (?:cp|sync|rm|mv)\b|\bmigration:run\b/,
  /^curl .*(?:(?:-X|--request) ?(?:POST|PUT|PATCH|DELETE)\b| (?:-d|--data\S*|--json) )/,
  /^(?:psql|mysql|sqlite3) .*(?:\b(?:insert|update|delete|alter|drop|truncate|create) | -f )/i,
];

function reachesOut(command: string): boolean {
  if (LOOKS.test(command) || REHEARSAL.test(command) || testRunIn(command)) return false;
  return PUSH.test(command) || (!LOCAL.test(command) && REACHES_OUT.some((pattern) => pattern.test(command)));
}

/** The last run of each command line, the newest first. */
function lastRuns(commands: readonly Command[]): Command[] {
  const seen = new Set<string>();
  return commands.toReversed().filter(({ text }) => !seen.has(text) && seen.add(text));
}

/** Pushes, migrations, deploys and their like, the newest first. */
export function unrepeatable(commands: readonly Command[]): Command[] {
  return lastRuns(commands).filter(({ text }) => simpleCommands(text).some(reachesOut));
}

const picksTests = (run: string): boolean => /[./:]\w| -[tkgm]\b|--(?:grep|filter|test-name)|^cargo test \w/.test(run);

/** The test runs that failed and have not passed since, alone or as part of a wider run. The newest first. */
export function failingRuns(commands: readonly Command[]): Command[] {
  const later: { run: string; passed: boolean }[] = [];
  const failing: Command[] = [];
  const judged = commands.filter(({ resultHidden, failedTests }) => failedTests || !resultHidden);
  for (const command of lastRuns(judged)) {
    const run = testRunIn(command.text);
    if (!run) continue;
    const passed = command.state !== "failed" && !command.failedTests;
    const isOutdated = later.some(
      (other) => `${run} `.startsWith(`${other.run} `) || (other.passed && picksTests(run) && !picksTests(other.run)),
    );
    if (!passed && !isOutdated) failing.push(command);
    if (!isOutdated) later.push({ run, passed });
  }
  return failing;
}

/** The newest other command that failed, and has not succeeded since. */
export function lastFailure(commands: readonly Command[]): Command | undefined {
  const onlyLooks = (text: string): boolean => simpleCommands(text).every((command) => LOOKS.test(command));
  return lastRuns(commands).find(({ state, text }) => state === "failed" && !testRunIn(text) && !onlyLooks(text));
}
