import { connectHosts, failures, renameReplyTo, type Script, startModel } from "@pithead/scripted-model";
import { createScratch, type FileTree, type Scratch } from "@pithead/test-kit";
import { heading, insist, say, showCommand } from "./stage.js";

const [OLD_CALL, NEW_CALL] = ["= query(", "= await query("];
const GATE = "node --test";
const RUN = ["coalface", "run", "Await each query", "--find", OLD_CALL, "--glob", "src", "--gate", GATE] as const;
const TABLES = ["books", "carts", "coupons", "orders", "parcels", "returns", "reviews", "shelves", "stock", "users"];
const STEPS = ["count", "first", "last", "list", "newest", "oldest", "open", "sample", "total", "unread"];

const tableModule = (table: string): string =>
  [
    'import { query } from "./db.js";\n',
    ...STEPS.map(
      (step) => `export async function ${step}() {\n  const rows = query("${step} ${table}");\n  return rows;\n}\n`,
    ),
  ].join("\n");

const PROJECT: FileTree = {
  "package.json": '{ "type": "module" }\n',
  "src/db.js": "export const query = async (text) => [text];\n",
  ...Object.fromEntries(TABLES.map((table) => [`src/${table}.js`, tableModule(table)])),
  "test/tables.test.js": `import assert from "node:assert";
import test from "node:test";
${TABLES.map((table) => `import * as ${table} from "../src/${table}.js";`).join("\n")}

test("every step of every table gives its rows", async () => {
  for (const [name, table] of Object.entries({ ${TABLES.join(", ")} })) {
    for (const step of Object.keys(table)) assert.deepEqual(await table[step](), [\`\${step} \${name}\`]);
  }
});
`,
};

const goodReply = (order: string): string => renameReplyTo(order, OLD_CALL, NEW_CALL);

/** One worker meets a 429, and another quotes a line that is not in the file. */
function unevenWorkers(): Script {
  let calls = 0;
  return ({ text }) => {
    calls++;
    if (calls === 1) return failures.rateLimit();
    return calls === 2 ? goodReply(text).replace("const rows", "let rows") : goodReply(text);
  };
}

const [RIGHT, GARBLED] = ['await query("count books")', 'await query("count")'];

/** One edit is well-formed, in its place, and wrong. Shown the failing test, its worker mends it. */
const carelessWorkers: Script = ({ text }) =>
  text.includes(GARBLED)
    ? `spot r1\n<<<<<<< SEARCH\n${GARBLED}\n=======\n${RIGHT}\n>>>>>>> REPLACE`
    : goodReply(text).replace(RIGHT, GARBLED);

async function runWith(scratch: Scratch, script: Script): Promise<string> {
  const model = await startModel(script);
  try {
    return await showCommand(scratch, RUN, { env: connectHosts("claude-code", scratch, model) });
  } finally {
    model.close();
  }
}

export async function faceTour(): Promise<void> {
  heading("CoalFace: many small edits, in parallel, with repairs and rollback");
  const scratch = createScratch(PROJECT);
  try {
    scratch.initGit();
    say(
      "100 calls need an await. The workers are real Claude Code processes with no tools. In this first run, one of\nthem also garbles a query.",
    );
    const expected = (table: string): string => tableModule(table).replaceAll(OLD_CALL, NEW_CALL);
    const isDone = (): boolean => TABLES.every((table) => scratch.read(`src/${table}.js`) === expected(table));
    const repaired = await runWith(scratch, carelessWorkers);
    insist(isDone() && /Sent back: +src\/books.js \(1 round\)\nQ/.test(repaired), "that one file to be repaired");
    say("The failing test named no source file, so CoalFace found it by halving, and sent only that one back.");
    await showCommand(scratch, ["coalface", "rollback"]);
    insist(scratch.git("status", "--porcelain") === "", "the rollback to leave the tree as it was");
    say(
      "Git confirms that every file is as it was. In the second run, one worker meets a 429 and another misquotes a line.",
    );
    const receipt = await runWith(scratch, unevenWorkers());
    insist(isDone(), "all 100 calls to be awaited");
    insist(/1 spot sent back.*1 rate limit/s.test(receipt), "the receipt to own up to the 429 and the misquote");
    say(
      "All 100 spots landed. The model is scripted, and so are its token counts: the costs show what a receipt holds,\nnot what a real run would save.",
    );
  } finally {
    scratch.dispose();
  }
}
