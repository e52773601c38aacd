import type { ConfigureResult, Explanation, UnknownKey } from "@pithead/config-resolver/configure";
import { cutText } from "@pithead/workspace-fs";
import { terminalSafe } from "./output.js";
import { formatTable } from "./table.js";

type Source = Explanation<unknown>["sources"][string];

export function describeChange({ path, written, set, unset, migratedFrom }: ConfigureResult): string {
  const lines = [
    written ? `Wrote ${path}` : `Nothing to change in ${path}`,
    ...Object.entries(set).map(([name, value]) => `  ${name} = ${JSON.stringify(value)}`),
    ...unset.map((name) => `  ${name} is unset`),
    ...(migratedFrom ? [`Moved your settings there from the legacy path ${migratedFrom}, and removed that file.`] : []),
  ];
  return terminalSafe(lines.join("\n"));
}

function remarks({ clamped, globalOnly, invalid = [] }: Source): string {
  return [
    ...(clamped ? ["clamped: a project can only quieten this key"] : []),
    ...(globalOnly ? ["global only: the project's value has no effect"] : []),
    ...invalid.map((layer) => `invalid in the ${layer} file, so unset there`),
  ].join("; ");
}

function describeUnknown({ key, path, nearest }: UnknownKey): string {
  const advice = key === nearest ? "write it as nested objects, not with dots" : `nearest: ${nearest}`;
  return `${JSON.stringify(cutText(key, 100))} in ${path} (${advice})`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [terminalSafe([title, ...lines].join("\n  "))];
}

export function describeExplanation({ sources, notices, shadowed, unknownKeys }: Explanation<unknown>): string {
  const rows = Object.entries(sources).map(([name, source]) => [
    cutText(name, 60),
    cutText(JSON.stringify(source.value) ?? "(not set)", 50),
    source.source,
    remarks(source),
  ]);
  const files = Object.values(sources).flatMap(({ source, path }) => (path ? [`${source}: ${path}`] : []));
  return [
    formatTable(rows, { header: ["Key", "Value", "Source"] }),
    ...section("Values come from:", [...new Set(files)].sort()),
    ...section("Unknown keys:", unknownKeys.map(describeUnknown)),
    ...section("Not read, because another project file comes first:", shadowed),
    ...section("Notices:", notices),
  ].join("\n\n");
}
