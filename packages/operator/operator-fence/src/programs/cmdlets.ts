import { checkList, checkRead, checkRemove, checkWalk, checkWrite } from "../paths.js";
import { FOUND, refuse } from "../refusal.js";
import { asPattern, expandGlob } from "../shell/globs.js";
import type { Shell } from "../shell/state.js";
import { checkProgram } from "./dispatch.js";
import { isAmong } from "./invocation.js";

interface Given {
  shell: Shell;
  paths: string[];
  /** The values of a parameter, whether it was named or stood in its place. */
  get(parameter: string): string[];
  has(parameter: string): boolean;
}

interface Cmdlet {
  /** The parameters that need no name, in order. */
  positional: string;
  /** Whether it may do without a path, and then takes none from a pipe. */
  pathless?: "here" | "text";
  check(given: Given): void;
}

const VALUED =
  "path literalpath filepath destination pattern value encoding itemtype totalcount head tail filter depth context erroraction";
const SWITCHES = "recurse force raw name file directory append nonewline simplematch casesensitive list";
const HARMLESS =
  "select-object select sort-object measure-object measure write-output write-host echo out-string out-null format-table format-list get-location pwd get-command start-sleep sleep exit";
/** Aliases and keywords that would otherwise pass for a project's own programs. */
const UNFOLLOWED =
  /^(?:(?:add|clear|compress|convert\w*|copy|disable|enable|enter|expand|export|foreach|get|import|install|invoke|move|new|out|pop|push|register|remove|rename|resolve|restart|save|send|set|show|start|stop|test|uninstall|update|where)-\w+|iex|iwr|irm|icm|ii|ipmo|saps|sajb|spps|start|ren|rni|sc|si|sp|sv|sal|nal|gi|gp|gv|clc|cli|epcsv|ipcsv|foreach|where|pushd|popd|function|filter|return|throw|[%?.]|.*\.ps1)$/;

const each = (check: (shell: Shell, path: string) => unknown, positional: string = "path"): Cmdlet => ({
  positional,
  check: ({ shell, paths }) => {
    for (const path of paths) check(shell, path);
  },
});

const asProgram = (name: string, positional: string = "path"): Cmdlet => ({
  positional,
  check: ({ shell, paths, get }) => checkProgram(shell, [name, "--", ...paths, ...get("destination")]),
});

const CMDLETS: Record<string, Cmdlet> = {
  "get-content gc cat type": each(checkRead),
  "select-string sls": { ...each(checkRead, "pattern path"), pathless: "text" },
  "test-path": each(checkList),
  "get-childitem gci ls dir": {
    positional: "path filter",
    pathless: "here",
    check: ({ shell, paths, has }) => {
      for (const path of paths) (has("recurse") || has("depth") ? checkWalk : checkList)(shell, path);
      // Select-String reads the files that are piped to it.
      shell.line.strayed = true;
    },
  },
  "set-content add-content ac out-file tee-object tee": each(checkWrite, "path value"),
  "new-item ni": {
    positional: "path",
    check: ({ shell, paths, get, has }) => {
      const [type = "file"] = get("itemtype");
      if (has("name") || !/^(?:file|directory)$/i.test(type))
        refuse("unclear", "Give New-Item a -Path, for a file or a directory.");
      for (const path of paths) checkWrite(shell, /^d/i.test(type) ? `${path}/${FOUND}` : path);
    },
  },
  "mkdir md": asProgram("mkdir"),
  "remove-item ri rm del erase rd rmdir": each(checkRemove),
  "copy-item cpi copy cp": asProgram("cp", "path destination"),
  "move-item mi move mv": asProgram("mv", "path destination"),
  "set-location sl cd chdir": asProgram("cd"),
};

function refuseForm(name: string, what: string): never {
  refuse(
    "unclear",
    `The fence cannot follow ${name} ${what}. Use a plain command with its paths written out, or the file tools.`,
  );
}

function bind(name: string, { positional }: Cmdlet, args: readonly string[][]): Map<string, string[]> {
  const bound = new Map<string, string[]>();
  const unnamed: string[][] = [];
  for (let index = 0; index < args.length; index++) {
    const values = args[index] ?? [];
    const parameter = values[0]?.startsWith("-") ? values[0].slice(1).toLowerCase() : undefined;
    if (parameter === undefined) unnamed.push(values);
    else if (isAmong(VALUED, parameter))
      bound.set(parameter.replace(/^(?:literal|file)path$/, "path"), args[++index] ?? []);
    else if (isAmong(SWITCHES, parameter)) bound.set(parameter, []);
    else refuseForm(name, `with ${values[0]}`);
  }
  for (const parameter of positional.split(" ")) if (!bound.has(parameter)) bound.set(parameter, unnamed.shift() ?? []);
  return unnamed.length > 0 ? refuseForm(name, "with so many arguments") : bound;
}

/** Returns false for a name that is not PowerShell's own. Each argument is a list of values. */
export function checkCmdlet(shell: Shell, word: string, args: readonly string[][], isPiped: boolean): boolean {
  const name = word.toLowerCase().replace(/^microsoft\.powershell\.\w+\\/, "");
  if (isAmong(HARMLESS, name)) return true;
  const cmdlet = Object.entries(CMDLETS).find(([names]) => isAmong(names, name))?.[1];
  if (!cmdlet) return UNFOLLOWED.test(name) && !/^\.[\\/]/.test(name) ? refuseForm(word, "here") : false;
  const bound = bind(word, cmdlet, args);
  const get = (parameter: string): string[] => bound.get(parameter) ?? [];
  const named = get("path");
  if ([...named, ...get("destination")].some((path) => /^[\w.\\]{2,}:|[[\]]/.test(path) && !/^[a-z]:/i.test(path)))
    refuseForm(word, "on anything but files");
  const mayLackPath = cmdlet.pathless === "here" ? !isPiped : cmdlet.pathless === "text" && !shell.line.strayed;
  if (named.length === 0 && !mayLackPath) refuseForm(word, "without a path");
  const paths = named.length === 0 && cmdlet.pathless === "here" ? ["."] : named;
  const expanded = paths.flatMap((path) => expandGlob(shell, asPattern(path.replaceAll("\\", "/")), true));
  cmdlet.check({ shell, paths: expanded, get, has: (parameter) => bound.has(parameter) });
  return true;
}
