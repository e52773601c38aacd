import { displayWidth } from "./display-width.cjs";
import { paint, terminalSafe, usesColour } from "./output.js";

export interface TableOptions {
  header?: readonly string[];
  /** The indexes of columns to align right, such as numbers. */
  alignRight?: readonly number[];
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the escapes that `paint` writes
const PAINT = /(\u001b\[(?:1|2|22|3[12369])m)/g;

function cleanCell(cell: string | number): string {
  const parts = String(cell)
    .replace(/\r?\n|\t/g, " ")
    .split(PAINT);
  return parts.map((part, index) => (index % 2 === 1 && usesColour() ? part : terminalSafe(part))).join("");
}

/** Plain columns, two spaces apart, aligned by what a terminal shows. Each cell is made one safe line, and keeps its `paint`. */
export function formatTable(rows: readonly (readonly (string | number)[])[], options: TableOptions = {}): string {
  const { header, alignRight = [] } = options;
  const table = [...(header ? [header] : []), ...rows].map((row) =>
    row.map(cleanCell).map((text) => ({ text, width: displayWidth(text.replace(PAINT, "")) })),
  );
  const widths: number[] = [];
  for (const row of table)
    for (const [column, { width }] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, width);
  const lines = table.map((row) => {
    const cells = row.map(({ text, width }, column) => {
      const padding = " ".repeat((widths[column] ?? 0) - width);
      return alignRight.includes(column) ? padding + text : text + padding;
    });
    return cells.join("  ").trimEnd();
  });
  return lines.map((line, index) => (header && index === 0 ? paint("bold", line) : line)).join("\n");
}
