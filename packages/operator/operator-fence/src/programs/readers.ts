import { join } from "node:path";
import { checkList, checkRead, checkWalk, checkWrite, holdsSecret, locate, refuseSecret } from "../paths.js";
import { refuse } from "../refusal.js";
import { isSecretPath } from "../secrets.js";
import { asPattern, matchesName } from "../shell/globs.js";
import type { Shell } from "../shell/state.js";
import { type Check, type Invocation, type Programs, readArguments } from "./invocation.js";

const reader =
  (valued: string = ""): Check =>
  ({ shell, args }) => {
    for (const path of readArguments(args, valued).operands) checkRead(shell, path);
  };

const orHere = (paths: string[]): string[] => (paths.length > 0 ? paths : ["."]);
const matchesAny = (globs: readonly string[], name: string): boolean =>
  globs.some((glob) => matchesName(asPattern(glob), name));

/** Only the top of the folder is looked at. That is where a `.env` lies, and a decision must stay quick. */
function checkSweep(shell: Shell, name: string, folder: string, isSearched: (file: string) => boolean): void {
  const real = checkWalk(shell, folder)?.real;
  const secret = (real ? shell.disk.list(real) : []).find(
    (file) => isSecretPath(file) && isSearched(file) && holdsSecret(shell, locate(shell, join(folder, file))),
  );
  if (!secret) return;
  const option = name === "rg" ? `-g '!${secret}'` : `--exclude='${secret}'`;
  const instead = `Use \`git grep\`, name the folders to search, or add ${option}.`;
  refuse("secret", `This search would go through ${join(folder, secret)}, which may hold secrets. ${instead}`);
}

function checkGrep({ shell, name, args }: Invocation): void {
  const isRg = name === "rg";
  const shared = "-e -f -m -A -B -C -d --regexp --file --max-count --context --after-context --before-context";
  const own = isRg
    ? "-g -t -T -r -j -M --glob --iglob --type --type-not --replace --max-depth --sort"
    : "--include --exclude --exclude-dir";
  const read = readArguments(args, `${shared} ${own}`);
  const paths = read.operands.slice(read.has("-e -f --regexp --file --files") ? 0 : 1);
  const onlyNames = read.has("-l -L -c -q --files --files-with-matches --count --quiet");
  for (const path of [...paths, ...read.values("-f --file")]) (onlyNames ? checkList : checkRead)(shell, path);
  if (!isRg && !read.has("-r -R --recursive")) return;

  const globs = read.values("-g --glob --iglob");
  const included = [...read.values("--include"), ...globs.filter((glob) => !glob.startsWith("!"))];
  const excluded = [
    ...read.values("--exclude"),
    ...globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)),
  ];
  // Left to itself, ripgrep passes over what git ignores, which is where secrets are.
  const seesIgnored = !isRg || included.length > 0 || (read.has("-u --no-ignore") && !read.has("-t --type"));
  const isSearched = (file: string): boolean =>
    seesIgnored && !onlyNames && !matchesAny(excluded, file) && (included.length === 0 || matchesAny(included, file));
  for (const glob of included) if (!onlyNames && isSecretPath(glob.replaceAll("*", ""))) refuseSecret(glob);
  for (const folder of orHere(paths)) checkSweep(shell, name, folder, isSearched);
}

function checkSed({ shell, args }: Invocation): void {
  // BSD's `-i ''` and GNU's `-i.bak` both mean `-i`.
  const plain = args
    .filter((arg, index) => !(args[index - 1] === "-i" && /^(?:\.\w+)?$/.test(arg)))
    .map((arg) => arg.replace(/^(-[nErsuz]*i).+$/, "$1"));
  const read = readArguments(plain, "-e -f -l --expression --file");
  const files = read.operands.slice(read.has("-e -f --expression --file") ? 0 : 1);
  for (const path of files) (read.has("-i -I --in-place") ? checkWrite : checkRead)(shell, path);
}

function checkAwk({ shell, args }: Invocation): void {
  const read = readArguments(args, "-F -v -f -i --file --assign --include", true);
  const files = read.operands.slice(read.has("-f --file") ? 0 : 1).filter((word) => !/^\w+=/.test(word));
  for (const path of files) (read.values("-i --include").includes("inplace") ? checkWrite : checkRead)(shell, path);
}

function checkJq({ shell, name, args }: Invocation): void {
  const takesPair = (index: number): boolean => /^--arg(?:json)?$/.test(args[index] ?? "");
  const plain = args.filter(
    (arg, index) => !takesPair(index - 1) && !takesPair(index - 2) && !/^(?:e|eval)$/.test(arg),
  );
  const read = readArguments(plain, "--indent -o -p");
  const inPlace = name === "yq" && read.has("-i --inplace --in-place");
  for (const path of read.operands.slice(1)) (inPlace ? checkWrite : checkRead)(shell, path);
}

export const READERS: Programs = {
  "cat tac nl less more bat strings od hexdump base64 rev fold cmp comm diff sdiff zcat md5sum sha1sum sha256sum shasum":
    reader(),
  "head tail": reader("-n -c"),
  "cut paste column join": reader("-d -f -c -t -s"),
  sort: ({ shell, args }) => {
    const read = readArguments(args, "-o -k -t -S -T --output");
    for (const path of read.operands) checkRead(shell, path);
    for (const path of read.values("-o --output")) checkWrite(shell, path);
  },
  "uniq xxd": ({ shell, args }) => {
    const [from, to] = readArguments(args, "-f -s -w -l -g").operands.filter((word) => !/^\d+$/.test(word));
    if (from) checkRead(shell, from);
    if (to && to !== "-") checkWrite(shell, to);
  },
  "test [": ({ shell, args }) => {
    for (const [index, path] of args.entries())
      if (/^-[defhLrswx]$/.test(args[index - 1] ?? "")) checkList(shell, path);
  },
  "ls stat file wc readlink realpath df": ({ shell, args }) => {
    const read = readArguments(args);
    for (const path of read.operands) (read.has("-R") ? checkWalk : checkList)(shell, path);
  },
  "tree du": ({ shell, args }) => {
    for (const path of readArguments(args, "-I -P -L --exclude").operands) checkWalk(shell, path);
  },
  "grep egrep fgrep zgrep rg": checkGrep,
  "sed gsed": checkSed,
  "awk gawk mawk": checkAwk,
  "jq yq": checkJq,
};
