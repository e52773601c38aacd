/** `1 spot`, `1,200 spots`. `toLocaleString` would load the locale data, which takes longer than most jobs' edits. */
export function counted(amount: number, noun: string = ""): string {
  const digits = String(Math.round(amount)).replace(/\B(?=(\d{3})+$)/g, ",");
  return noun === "" ? digits : `${digits} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Dollars, with `~` for an estimate. An amount above zero never shows as zero. */
export function formatUsd(usd: number, estimated: boolean = false): string {
  const amount =
    usd === 0 || usd >= 0.1
      ? usd.toFixed(2)
      : Math.max(usd, 0.0001)
          .toFixed(4)
          .replace(/0{1,2}$/, "");
  return `${estimated ? "~" : ""}$${amount}`;
}
