// A search for the files whose edits make a command fail, by trying it with some of them.

/** Whether the edits of just these files fail. Nothing, when no more can be tried. */
export type Probe = (files: readonly string[]) => Promise<boolean | undefined>;

export interface Sorted {
  /** Seen to pass together. */
  good: string[];
  /** Each failed when it joined the good ones. A search that was cut short leaves files in neither list. */
  bad: string[];
}

/** More suspects than this are not tried in pairs. */
const MAX_PAIRED = 6;

/** The length of the longest start of `rest` that passes with `good`, given that all of it fails. */
async function passingStart(good: string[], rest: string[], fails: Probe): Promise<number | undefined> {
  let [passing, failing] = [0, rest.length];
  while (failing - passing > 1) {
    const middle = (passing + failing) >> 1;
    const failed = await fails([...good, ...rest.slice(0, middle)]);
    if (failed === undefined) return undefined;
    if (failed) failing = middle;
    else passing = middle;
  }
  return passing;
}

/** An edit that needs another fails while they are apart. These are the ways to bring them together, likeliest first. */
function reunions(bad: readonly string[]): string[][] {
  const allButOne = bad.map((left) => bad.filter((file) => file !== left));
  const pairs = bad.length > MAX_PAIRED ? [] : bad.flatMap((a, index) => bad.slice(index + 1).map((b) => [a, b]));
  return [...allButOne, ...bad.map((file) => [file]), ...pairs].filter(
    ({ length }) => length < bad.length && length > 0,
  );
}

async function clearTheInnocent({ good, bad }: Sorted, fails: Probe): Promise<Sorted> {
  for (const group of reunions(bad)) {
    const failed = await fails([...good, ...group]);
    if (failed === undefined) break;
    if (failed) continue;
    return clearTheInnocent({ good: [...good, ...group], bad: bad.filter((file) => !group.includes(file)) }, fails);
  }
  return { good, bad };
}

/** Sorts files that fail together. One guilty file among n takes about log2(n) + 1 tries. */
export async function sortByHalving(files: readonly string[], fails: Probe): Promise<Sorted> {
  const sorted: Sorted = { good: [], bad: [] };
  for (let rest = [...files]; rest.length > 0; ) {
    const passing = await passingStart(sorted.good, rest, fails);
    if (passing === undefined) return sorted;
    sorted.good.push(...rest.slice(0, passing));
    sorted.bad.push(...rest.slice(passing, passing + 1));
    rest = rest.slice(passing + 1);
    const failed = rest.length > 0 && (await fails([...sorted.good, ...rest]));
    if (failed === undefined) return sorted;
    if (!failed) sorted.good.push(...rest.splice(0));
  }
  return clearTheInnocent(sorted, fails);
}
