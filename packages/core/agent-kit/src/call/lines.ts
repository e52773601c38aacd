/** Joins chunks into lines, holding at most `maxLength` characters. A longer line is reported as `undefined`. */
export function splitLines(maxLength: number, onLine: (line: string | undefined) => void): (chunk: string) => void {
  let pending: string | undefined = "";
  return (chunk) => {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        onLine(pending);
        pending = "";
      }
      if (pending !== undefined) pending = pending.length + piece.length > maxLength ? undefined : pending + piece;
    }
  };
}
