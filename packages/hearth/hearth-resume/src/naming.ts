import { PitheadError } from "@pithead/workspace-fs";

/** A session's name, the host's id for it, or a start of either that only one session has. */
export function findNamed<Item>(
  items: readonly Item[],
  namesOf: (item: Item) => readonly string[],
  name: string,
  listing: string,
): Item {
  const exact = items.filter((item) => namesOf(item).includes(name));
  const begun = items.filter((item) => name && namesOf(item).some((known) => known.startsWith(name)));
  const [match, ...others] = exact.length > 0 ? exact : begun;
  if (match && others.length === 0) return match;
  const problem = match
    ? `"${name}" fits ${others.length + 1} sessions`
    : `There is no session "${name}" in this project`;
  throw new PitheadError("UNKNOWN_SESSION", `${problem}. To see their names, run: ${listing}`);
}
