import { checkList, checkRead, checkRemove, checkWalk, checkWrite } from "../paths.js";
import { FOUND, UNKNOWN } from "../refusal.js";
import { temporaryName } from "../shell/words.js";
import { pathRules, resolveIn } from "../spelling.js";
import { inFolder } from "./builtins.js";
import { type Check, type Invocation, type Programs, readArguments } from "./invocation.js";

/** A program that changes each operand after its first `skipped`. */
const writer =
  (valued: string = "", skipped: number = 0): Check =>
  ({ shell, args }) => {
    for (const path of readArguments(args, valued).operands.slice(skipped)) checkWrite(shell, path);
  };

export function checkCopy({ shell, name, args }: Invocation): void {
  const read = readArguments(args, "-t -S -m --target-directory --suffix --mode --exclude --include");
  const sources = [...read.operands];
  const [named] = read.values("-t --target-directory");
  const target = named ?? (sources.length > 1 ? sources.pop() : undefined) ?? ".";
  const isFolder = named || target.endsWith("/") || shell.disk.kind(resolveIn(shell, target)) === "folder";
  for (const source of sources) {
    // A symbolic link's target is judged when something goes through it.
    if (name !== "ln" || !read.has("-s --symbolic")) {
      checkRead(shell, source);
      checkWalk(shell, source);
    }
    if (name === "mv") checkRemove(shell, source);
    checkWrite(shell, isFolder ? `${target}/${pathRules(shell.policy).basename(source)}` : target);
  }
}

function checkTar({ shell, args }: Invocation): void {
  const dashed = args.map((arg, index) => (index === 0 && !arg.startsWith("-") ? `-${arg}` : arg));
  const read = readArguments(dashed, "-f -C -T --file --directory --exclude");
  const creates = read.has("-c -r -u --create --append");
  const within = inFolder(shell, read.values("-C --directory")[0]);
  for (const archive of read.values("-f --file"))
    if (archive !== "-") (creates ? checkWrite : checkRead)(shell, archive);
  if (creates) for (const path of read.operands) checkRead(within, path);
  if (read.has("-x --extract") && !read.has("-O --to-stdout")) checkWrite(within, FOUND);
}

export const WRITERS: Programs = {
  "rm rmdir unlink shred rimraf trash": ({ shell, args }) => {
    for (const path of readArguments(args).operands) checkRemove(shell, path);
  },
  "tee sponge mkfifo dos2unix unix2dos": writer(),
  "touch truncate": writer("-d -r -t -s --date --reference --size"),
  mkdir: ({ shell, args }) => {
    for (const path of readArguments(args, "-m --mode").operands) {
      const exists = shell.disk.kind(resolveIn(shell, path)) === "folder";
      if (exists) checkList(shell, path);
      else checkWrite(shell, `${path}/${FOUND}`);
    }
  },
  mktemp: ({ shell, args }) => {
    const path = temporaryName(shell, args);
    // Without a folder of the unit's own, a fresh name in the system's harms nothing.
    if (!path.startsWith(UNKNOWN)) checkWrite(shell, path);
  },
  // A mode such as `-x` looks like an option.
  "chmod chown chgrp": (invocation) =>
    writer("", 1)({ ...invocation, args: invocation.args.map((arg) => arg.replace(/^-(?=[rwx]+$)/, "a-")) }),
  "cp mv ln install": checkCopy,
  dd: ({ shell, args }) => {
    for (const arg of args) {
      if (arg.startsWith("if=")) checkRead(shell, arg.slice(3));
      if (arg.startsWith("of=")) checkWrite(shell, arg.slice(3));
    }
  },
  patch: ({ shell, args }) => {
    const read = readArguments(args, "-p -i -d -o --input --directory --output");
    const [target = FOUND] = [...read.values("-o --output"), ...read.operands];
    if (!read.has("--dry-run")) checkWrite(inFolder(shell, read.values("-d --directory")[0]), target);
  },
  tar: checkTar,
  zip: ({ shell, args }) => {
    const [archive = "", ...files] = readArguments(args).operands;
    checkWrite(shell, archive);
    for (const path of files) checkRead(shell, path);
  },
  unzip: ({ shell, args }) => {
    const read = readArguments(args, "-d");
    checkRead(shell, read.operands[0] ?? "");
    if (!read.has("-l -p -t -v -Z")) checkWrite(shell, `${read.values("-d")[0] ?? "."}/${FOUND}`);
  },
  "gzip gunzip bzip2 bunzip2 xz unxz zstd": ({ shell, args }) => {
    const read = readArguments(args);
    for (const path of read.operands) (read.has("-c -l -t --stdout") ? checkRead : checkWrite)(shell, path);
  },
};
