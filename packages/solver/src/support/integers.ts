// Bits, hashes and growing arrays, for the parts of a search that keep their data as 32-bit integers.

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest bit that is set. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** Spreads a number's bits, so that sums of the results make good hashes. */
export function hashInteger(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  return Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b) ^ (mixed >>> 13);
}

/** Up to this length an array grows fast, to save copying. */
const LARGE_ARRAY = 2 ** 16;

/** The array itself if it is long enough, or else a longer copy. */
export function growToFit(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.max(length, array.length * (array.length < LARGE_ARRAY ? 4 : 2)));
  larger.set(array);
  return larger;
}
