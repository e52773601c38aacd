import { InvalidArgumentError } from "commander";

export interface NumberRange {
  min?: number;
  max?: number;
  /** An exclusive lower bound, in place of `min`. */
  above?: number;
}

function describeRange({ min, max, above }: NumberRange): string {
  if (min !== undefined && max !== undefined) return ` from ${min} to ${max}`;
  const bounds = Object.entries({ above, "of at least": min, "up to": max }).filter(([, bound]) => bound !== undefined);
  return bounds.map(([words, bound]) => ` ${words} ${bound}`).join(" and");
}

function parser(noun: string, shape: RegExp, range: NumberRange): (text: string) => number {
  const { min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER, above = -Infinity } = range;
  return (text) => {
    const value = Number(text);
    if (shape.test(text.trim()) && value >= min && value <= max && value > above) return value;
    throw new InvalidArgumentError(`It must be ${noun}${describeRange(range)}.`);
  };
}

/** For commander: `.option("--workers <n>", "...", integerOption({ min: 1, max: 64 }))`. */
export function integerOption(range: NumberRange = {}): (text: string) => number {
  return parser("a whole number", /^[+-]?\d+$/, range);
}

export function numberOption(range: NumberRange = {}): (text: string) => number {
  return parser("a number", /^[+-]?(?:\d+|\d*\.\d+)$/, range);
}
