import { cutText, fenceText, oneLine } from "@pithead/workspace-fs";

/** One pass over the template, so that a value which holds `{{name}}` stays text. */
export function fill(template: string, values: Readonly<Record<string, string | number>>): string {
  const filled = template.replace(/\{\{(\w+)\}\}/g, (_placeholder, name: string) => {
    if (values[name] === undefined) throw new Error(`The prompt has no value for ${name}.`);
    return String(values[name]);
  });
  return filled.trim();
}

/** Text by a user or a model, capped, and fenced so that it cannot pass for a part of the prompt. */
export function quoted(text: string, maxLength: number): string {
  const note = text.length > maxLength ? `\n(Cut here: ${text.length - maxLength} more characters are not shown.)` : "";
  return fenceText(cutText(text.trim(), maxLength)) + note;
}

export function section(heading: string, body: string | undefined): string {
  return body ? `# ${heading}\n\n${body}` : "";
}

export function paragraphs(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${oneLine(item)}`).join("\n");
}

export function numbered(items: readonly string[]): string {
  return items.map((item, index) => `${index + 1}. ${oneLine(item)}`).join("\n");
}

/** Such as `a.js, b.js and 12 more`. */
export function nameList(names: readonly string[], max: number = 20): string {
  const shown = names.slice(0, max).map(oneLine).join(", ");
  return names.length > max ? `${shown} and ${names.length - max} more` : shown;
}
