import { type Arrangement, FINGER_WIDTH, isUprightPhone, type TableSpec } from './arrangement.ts';
import { arrangeInBanks } from './banks.ts';
import { arrangeInRow } from './row.ts';

/** Places the piles. One row is easier to read, so two banks are only for cards that would be too small in it. */
export function arrange(spec: TableSpec): Arrangement {
  const row = arrangeInRow(spec);
  if (spec.oneRow || !isUprightPhone(spec) || row.card.width >= FINGER_WIDTH) return row;
  const banks = arrangeInBanks(spec);
  return banks.card.width > row.card.width ? banks : row;
}
