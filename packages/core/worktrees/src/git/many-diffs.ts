import { type Checkout, git } from "./run.js";
import { type FileChange, LIST_CHANGES, parseChanges } from "./trees.js";

export interface TreeDiff {
  files: FileChange[];
  patch: string;
}

const lines = (items: readonly string[]): string => items.map((item) => `${item}\n`).join("");

/** `diff-tree --stdin` starts each answer with the line that asked for it. */
async function answers(checkout: Checkout, args: readonly string[], pairs: readonly string[]): Promise<string[]> {
  const printed = `${await git(checkout, [...args, "--stdin"], { input: lines(pairs) })}\n`;
  let start = 0;
  return pairs.map((pair, index) => {
    start += pair.length + 1;
    const next = index + 1 < pairs.length ? printed.indexOf(`${pairs[index + 1]}\n`, start) : printed.length;
    const answer = printed.slice(start, next);
    start = next;
    return answer;
  });
}

/** The diff of each pair of trees or commits, by three git processes in all. `undefined` where git no longer has one of the two. */
export async function diffMany(
  checkout: Checkout,
  pairs: readonly (readonly [from: string, to: string])[],
): Promise<(TreeDiff | undefined)[]> {
  const input = lines(pairs.flat().map((revision) => `${revision}^{tree}`));
  const trees = (await git(checkout, ["cat-file", "--batch-check=%(objectname)"], { input })).split("\n");
  const asked = pairs.map((_, index) => `${trees[2 * index]} ${trees[2 * index + 1]}`);
  const whole = [...new Set(asked)].filter((pair) => /^[\da-f]+ [\da-f]+$/.test(pair));
  const [changes, patches] = await Promise.all([
    answers(checkout, LIST_CHANGES, whole),
    answers(checkout, ["-c", "core.quotePath=false", "diff-tree", "-r", "-p"], whole),
  ]);
  const diffs = new Map(
    whole.map((pair, index): [string, TreeDiff] => {
      const fields = (changes[index] ?? "").split("\0").slice(0, -1);
      return [pair, { files: parseChanges(fields), patch: (patches[index] ?? "").replace(/\n$/, "") }];
    }),
  );
  return asked.map((pair) => diffs.get(pair));
}
