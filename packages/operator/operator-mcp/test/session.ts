import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { BUG_STORY } from "@pithead/scripted-ticket";
import { writeTree } from "@pithead/test-kit";
import type { Answer } from "../src/index.js";

export type Told = Answer & { text: string; isError: boolean };

/** A session that does each unit as the story has it. */
export function sessionOn(client: Client, story = BUG_STORY) {
  const call = async (name: string, input: Record<string, unknown> = {}): Promise<Told> => {
    const result = await client.callTool({ name, arguments: input });
    const [{ text }] = result.content as [{ text: string }];
    return { ...(result.structuredContent as Answer), text, isError: result.isError === true };
  };
  const next = async (input = {}): Promise<Told> => {
    const told = await call("next", input);
    return told.state === "working" ? next(input) : told;
  };
  const reply = ({ unit }: Told) => story[`EXECUTE ${unit}`];
  const edit = (held: Told) => writeTree(held.workspace ?? "", reply(held)?.writes ?? {});
  const submit = (held: Told, report: unknown = reply(held)?.answer) => call("submit", { lease: held.lease, report });
  const doUnit = async (): Promise<Told> => {
    const held = await next();
    if (held.state !== "leased") throw new Error(`No unit was leased: ${held.text}`);
    edit(held);
    let told = await submit(held);
    while (told.state === "working") told = await submit(held);
    return told;
  };
  return { call, next, edit, submit, doUnit };
}
