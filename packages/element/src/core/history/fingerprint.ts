export const FINGERPRINT_LENGTH = 8;

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** Eight letters and digits that stand for any text: its 64-bit FNV-1a hash, cut short. They are stored, so never change. */
export function fingerprint(text: string): string {
  let hash = FNV_OFFSET;
  for (const character of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0)!)) * FNV_PRIME);
  return hash.toString(36).padStart(FINGERPRINT_LENGTH, '0').slice(-FINGERPRINT_LENGTH);
}
