import { errorCode, errorMessage, isPitheadError } from "@pithead/workspace-fs";

export const EXIT = { done: 0, failed: 1, refused: 2, interrupted: 130 } as const;

export interface Failure {
  exitCode: number;
  /** Absent when commander has already printed it. */
  message?: string;
}

const SYSTEM_ERRORS: Readonly<Record<string, readonly [cause: string, remedy: string]>> = {
  EACCES: ["Permission denied", "Check its owner and mode"],
  EPERM: ["Not permitted", "Check its owner, and that no other program holds it"],
  ENOSPC: ["No space left on the disk", "Free some space"],
  EDQUOT: ["The disk quota is used up", "Free some space"],
  EROFS: ["The file system is read-only", "Move to a folder that can be written"],
  ENOENT: ["No such file or folder", "Check the path"],
  ENOTDIR: ["A file stands where a folder is needed", "Move it away"],
  EEXIST: ["Something else already has this name", "Move it away"],
  EISDIR: ["A folder stands where a file is needed", "Check the path"],
  ELOOP: ["A link that cannot be followed", "Fix or remove it"],
  EMFILE: ["Too many open files", "Raise the limit with `ulimit -n`"],
  EADDRINUSE: ["The port is in use", "Choose another"],
};

function describeSystemError(error: NodeJS.ErrnoException): string {
  const known = SYSTEM_ERRORS[error.code ?? ""];
  if (!known) return error.message;
  const [cause, remedy] = known;
  return `${cause}${error.path ? `: ${error.path}` : ""} (${error.code}). ${remedy}, then run this again.`;
}

/** What to say and how to exit, for anything that a command threw. Only a bug shows its stack, and only on request. */
export function describeFailure(error: unknown, debugging: boolean): Failure {
  if (isPitheadError(error)) return { exitCode: error.exitCode, message: error.message };
  if (errorCode(error)?.startsWith("commander.")) {
    return { exitCode: (error as Failure).exitCode === 0 ? EXIT.done : EXIT.refused };
  }
  if (error instanceof Error && debugging) return { exitCode: EXIT.failed, message: error.stack };
  if (error instanceof Error && "syscall" in error)
    return { exitCode: EXIT.failed, message: describeSystemError(error as NodeJS.ErrnoException) };
  const advice = "This is a bug. Run it again with PITHEAD_DEBUG=1 for the details to report.";
  return { exitCode: EXIT.failed, message: `${errorMessage(error)}\n${advice}` };
}
