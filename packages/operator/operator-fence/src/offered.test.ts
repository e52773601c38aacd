import { join } from "node:path";
import { expect, test } from "vitest";
import { createSite, lines } from "../test/site.js";

const { shell, home } = createSite();
const temporary = join(home, "../tmp");

test.each(
  lines(`
  npm test > "$TMPDIR/out.txt" 2>&1; tail "\${TMPDIR:-/tmp}/out.txt"
  d=$(mktemp -d) && cp -r src "$d" && cd "$d" && echo x > src/add.js; rm -rf "$d"
  f=$(mktemp -t probe.XXXX); echo x > $f
  cd "$(mktemp -d "$TMPDIR/a.XXXX")" && touch x`),
)("a read-only step may use its own temporary folder: %s", (command) => {
  expect(shell("reproduce", command, { temporary })).toEqual({ allowed: true });
});

test.each(
  lines(`
  echo x > "$TMPDIR/../other.txt"
  rm -rf "$TMPDIR"
  d=$(mktemp -d); rm -rf "$d/../.."
  TMPDIR=/etc; echo x > "$TMPDIR/x"
  mktemp -p ~
  f=$(mktemp src/a.XXXX); echo x > $f`),
)("and nothing beyond it: %s", (command) => {
  expect(shell("reproduce", command, { temporary }).allowed).toBe(false);
});

test("$TMPDIR is unknown where the policy names no such folder", () => {
  expect(shell("fix", 'rm -rf "$TMPDIR"/*').rule).toBe("unclear");
});

test("in Linux's sandbox a command may start a server, ask it and end it", () => {
  const ruleFor = (command, more) => shell("fix", command, { sandboxed: true, platform: "linux", ...more }).rule;
  const serving = "node server.js & pid=$!; sleep 1; curl -s localhost:3000/; kill -TERM $pid";

  expect([ruleFor(serving), ruleFor(serving, { platform: "darwin" }), ruleFor(serving, { sandboxed: false })]).toEqual([
    undefined,
    "background",
    "background",
  ]);
  expect(
    ["sleep 1 & kill -9 -1", "sleep 1 & curl example.com", "cd src & echo x > ../a"].map((one) => ruleFor(one)),
  ).toEqual(["system", "network", "outside"]);
  expect(ruleFor("gh run watch &", { networkCommands: ["gh"] })).toBe("network");
});
