// Inside the element, a date is written as YYYYMMDD, which is also its daily deal's number.
import { dailyDeal } from '@napoleon-solitaire/engine';

/** `20261229` as `2026-12-29`. */
export const withDashes = (date: string): string => date.replace(/(..)(..)$/, '-$1-$2');

/** Noon, local time, which no change of the clocks can move to another day. */
export const noonOf = (date: string): Date => new Date(`${withDashes(date)}T12:00`);

export function addDays(date: string, days: number): string {
  const day = noonOf(date);
  day.setDate(day.getDate() + days);
  return dailyDeal(day);
}
