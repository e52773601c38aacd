/** An expected failure. Its message names the cause and what to do next, and is shown without a stack trace. */
export class PitheadError extends Error {
  override readonly name = "PitheadError";
  readonly code: string;
  /** 1: the work failed. 2: wrong use, or refused. */
  readonly exitCode: 1 | 2;

  constructor(code: string, message: string, options: ErrorOptions & { exitCode?: 1 | 2 } = {}) {
    super(message, options);
    this.code = code;
    this.exitCode = options.exitCode ?? 2;
  }
}

/** Use this in place of `instanceof`, which fails across bundles. */
export function isPitheadError(error: unknown): error is PitheadError {
  return error instanceof Error && error.name === "PitheadError";
}

/** The `code` of a system error or a {@link PitheadError}. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
