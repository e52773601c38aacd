import type { Shell } from "../shell/state.js";

/** One program with its expanded arguments. */
export interface Invocation {
  shell: Shell;
  /** Without its folder or version: `/usr/bin/python3.12` is `python`. */
  name: string;
  args: string[];
  /** A here-document or here-string. */
  input?: string;
  /** Checks a command that this one starts. */
  run(argv: readonly string[], shell?: Shell): void;
}

export type Check = (invocation: Invocation) => void;

/** Checks by program. A key is one or more names, with spaces between. */
export type Programs = Readonly<Record<string, Check>>;

export const isAmong = (names: string, name: string | undefined): boolean =>
  name !== undefined && !name.includes(" ") && ` ${names} `.includes(` ${name} `);

export interface Arguments {
  operands: string[];
  has(options: string): boolean;
  values(options: string): string[];
}

/**
 * Reads arguments the way of getopt. `valued` names the options that take a value.
 * With `inOrder`, the first operand ends the options, as it does for a program that starts another.
 */
export function readArguments(args: readonly string[], valued: string = "", inOrder: boolean = false): Arguments {
  const options: [name: string, value?: string][] = [];
  let operands: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? "";
    const isOperand = !arg.startsWith("-") || arg === "-";
    if (arg === "--" || (isOperand && inOrder)) {
      operands = operands.concat(args.slice(isOperand ? index : index + 1));
      break;
    }
    if (isOperand) operands.push(arg);
    else if (arg.startsWith("--")) {
      const [name = "", value] = arg.split(/=(.*)/s);
      options.push([name, value ?? (isAmong(valued, name) ? args[++index] : undefined)]);
    } else {
      for (let at = 1; at < arg.length; at++) {
        const name = `-${arg[at]}`;
        const takesValue = isAmong(valued, name);
        options.push([name, takesValue ? arg.slice(at + 1) || args[++index] : undefined]);
        if (takesValue) break;
      }
    }
  }
  return {
    operands,
    has: (names) => options.some(([name]) => isAmong(names, name)),
    values: (names) => options.flatMap(([name, value]) => (value !== undefined && isAmong(names, name) ? [value] : [])),
  };
}

/** Whether the project lists the command, by its first words. The command line notes that it does. */
export function isListed({ shell, name, args }: Invocation): boolean {
  const entry = shell.policy.networkCommands.find((listed) => {
    const [program = "", ...words] = listed.trim().split(/\s+/);
    return programName(program) === name && words.every((word, index) => word === args[index]);
  });
  shell.line.listed ??= entry;
  return entry !== undefined;
}

export function programName(word: string): string {
  const name = word.slice(word.lastIndexOf("/") + 1).replace(/\.(?:exe|cmd|bat)$/, "");
  return name.replace(/^(python|pip|perl|ruby)[\d.]+$/, "$1");
}
