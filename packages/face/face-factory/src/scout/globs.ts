import picomatch from "picomatch";
import { badJob } from "../job-error.js";

/** As in `.gitignore`: a pattern without a slash matches at any depth, and a folder stands for all that it holds. */
function expand(glob: string, platform: NodeJS.Platform, field: string): string[] {
  const slashed = (platform === "win32" ? glob.replaceAll("\\", "/") : glob).replace(/\/$/, "");
  if (slashed === ".") return ["**"];
  if (/^(\/|\.\.(\/|$)|[a-z]:\/|$)/i.test(slashed)) {
    throw badJob(field, `holds "${glob}". Give a pattern from the project's root, such as src/**.`);
  }
  const pattern = slashed.includes("/") ? slashed.replace(/^\.\//, "") : `**/${slashed}`;
  // "src/*" means the files in that folder, not those further down.
  return pattern.endsWith("*") ? [pattern] : [pattern, `${pattern}/**`];
}

export function globFilter(
  globs: readonly string[],
  platform: NodeJS.Platform = process.platform,
  field: string = "find.globs",
): (path: string) => boolean {
  const patterns = (negated: boolean): string[] =>
    globs
      .filter((glob) => glob.startsWith("!") === negated)
      .flatMap((glob) => expand(glob.replace(/^!/, ""), platform, field));
  const wanted = patterns(false);
  const matches = picomatch(wanted.length > 0 ? wanted : "**", { dot: true, ignore: patterns(true) });
  // Given a second argument, as by Array.filter, it would answer with an object.
  return (path) => matches(path);
}
