/** Storage keys that no other author will have chosen. */

/** Groups of digits, so that an ending never spells a word, and no word is taken for one. */
const ENDING = /-\d{5}-\d{5}$/;

export const hasRandomEnding = (key: string): boolean => ENDING.test(key);

export function withRandomEnding(name: string): string {
  const groups = [...crypto.getRandomValues(new Uint32Array(2))];
  return [name, ...groups.map((group) => String(group % 100_000).padStart(5, '0'))].join('-');
}
