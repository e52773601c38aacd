/** The files that a patch in the `*** Begin Patch` format touches: both names of one that it moves. */
export function patchedFiles(patch: string | undefined): string[] {
  const headers = patch?.matchAll(/^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm) ?? [];
  return Array.from(headers, ([, path = ""]) => path.trim());
}
