import { readLedger } from "../../../packages/operator/operator-loop/src/store/ledger.js";

export { readLedger };

export const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

export const booked = (home: string) => sum(readLedger(home).map(({ costUsd }) => costUsd));
