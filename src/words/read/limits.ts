import { type Problem, problem } from "../../messages/problem.ts";
import type { Limits } from "./types.ts";

const MB = 2 ** 20;

export const LOCAL_LIMITS: Limits = {
  bytes: 20 * MB,
  entries: 1_000_000,
  unpackedBytes: 100 * MB,
  cells: 4_000_000,
  sheetRows: 250_000,
};
export const UPLOAD_LIMITS: Limits = {
  bytes: 2 * MB,
  entries: 20_000,
  unpackedBytes: 10 * MB,
  cells: 400_000,
  sheetRows: 100_000,
};

export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
export const megabytes = (bytes: number): string => `${Number((bytes / MB).toPrecision(3))} MB`;

export function tooLarge(limit: string): Problem {
  return problem("list-too-large", limit);
}

export function checkSize(bytes: number, limits: Limits): void {
  if (bytes > limits.bytes) throw tooLarge(megabytes(limits.bytes));
}
