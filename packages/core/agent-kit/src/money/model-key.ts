/** One spelling for a model, whether Anthropic, Bedrock, Vertex or a gateway names it, with or without a date. */
export function modelKey(model: string): string {
  return model
    .trim()
    .toLowerCase()
    .replace(/^.*\//, "")
    .replace(/^(?:[\w-]+\.)?anthropic\./, "")
    .replace(/\[\w+\]$|@.*$/, "")
    .replace(/(?<=^claude-.+)-v\d+(?::\w+)*$/, "")
    .replace(/-(?:\d{4}-?\d\d-?\d\d|preview.*)$/, "")
    .replace(/(?<=^claude-.+)-latest$/, "")
    .replaceAll(".", "-");
}
