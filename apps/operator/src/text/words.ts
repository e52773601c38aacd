import { paint, terminalSafe } from "@pithead/cli-kit";
import type { NextStep } from "@pithead/operator-loop/read";
import { commandFor } from "../context.js";

export const indented = (text: string): string => terminalSafe(text.trim()).replace(/^(?=.)/gm, "  ");

export function section(heading: string, body: string | undefined): string {
  return body?.trim() ? `${paint("bold", heading)}\n${indented(body)}` : "";
}

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");

export function suggest(project: string | undefined, command: string, lead: string = "Next"): string {
  return `${lead}: ${paint("cyan", terminalSafe(commandFor(project, command)))}`;
}

export function describeNextStep({ message, command, project }: NextStep): string {
  return `${terminalSafe(message)}\n${suggest(project, command)}`;
}
