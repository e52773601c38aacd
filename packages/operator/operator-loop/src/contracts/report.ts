import type { Contract } from "@pithead/agent-kit";
import { containedPath, readBytes } from "@pithead/workspace-fs";
import { isReadOnly, type Move } from "../chains.js";
import { type Report, reportSchema } from "./schemas.js";

const MAX_CITED_BYTES = 64 * 1024 * 1024;

/** Why a citation points at nothing, if it does. */
export function citationProblem(root: string, file: string, line: number): string | undefined {
  const path = containedPath(root, file);
  if (!path) return "is outside the workspace (cite the project's own line that leads there)";
  const read = readBytes(path, MAX_CITED_BYTES);
  if (!read.ok) return `is ${read.problem}`;
  const lines = read.content.toString().replace(/\n$/, "").split("\n").length;
  return line > lines ? `has only ${lines} lines` : undefined;
}

export function reportContract(move: Move, root: string): Contract<Report> {
  return {
    schema: reportSchema,
    rules({ status, findings, blockedBy }): string[] {
      const deviations = findings.flatMap(({ file, line }, index) => {
        const problem = citationProblem(root, file, line);
        return problem ? [`Finding ${index + 1} cites ${file}:${line}, but that file ${problem}.`] : [];
      });
      if (status === "blocked" && !blockedBy) deviations.push("The status blocked needs blockedBy.");
      if (status === "done" && isReadOnly(move) && findings.length === 0) {
        deviations.push("A finished investigation needs a finding with a file and line, even for what is not there.");
      }
      return deviations;
    },
  };
}
