export interface PromptSpot {
  id: string;
  /** Absent for a spot that is a whole file, or too long to be quoted again. */
  text?: string;
  /** The order tells of an error, a refusal or an earlier worker that gave up. */
  secondTry: boolean;
}

export interface PromptFile {
  file: string;
  /** Each run of lines that the order shows. */
  excerpts: string[];
  spots: PromptSpot[];
}

/** A line, with the fenced text under it if there is any. */
const ENTRY = /^(.*)\n(?:(`{3,})\w*\n([\s\S]*?)\n\2$)?/gm;

/** The files and spots of a CoalFace order, read from its prompt as a model has to. */
export function readOrderPrompt(prompt: string): PromptFile[] {
  const files: PromptFile[] = [];
  for (const [, line = "", , fenced] of `${prompt}\n`.matchAll(ENTRY)) {
    const current = files.at(-1);
    const spot = current?.spots.at(-1);
    const id = /^spot (\S+): /.exec(line)?.[1];
    if (line.startsWith("# File ")) files.push({ file: line.slice("# File ".length), excerpts: [], spots: [] });
    else if (/^lines? [\d-]+:$/.test(line)) current?.excerpts.push(fenced ?? "");
    else if (id !== undefined) current?.spots.push({ id, text: fenced, secondTry: false });
    else if (spot && /^(Note: Repair:|An earlier answer)/.test(line)) spot.secondTry = true;
  }
  return files;
}

export function searchBlock(search: string, replace: string): string {
  return ["<<<<<<< SEARCH", search, "=======", replace, ">>>>>>> REPLACE"].join("\n");
}
