import { type Arrangement, FINGER_WIDTH, isNarrow, isUprightPhone, type TableSpec } from './arrangement.ts';
import { arrangeInBanks } from './banks.ts';
import { arrangeDiagram, withColumnNumbers } from './diagram.ts';
import { arrangeInRow } from './row.ts';

/** One row is easier to read, so two banks are only for cards that would be too small in it. */
function arrangeEveryPile(spec: TableSpec): Arrangement {
  const row = arrangeInRow(spec);
  const suitsBanks = spec.listed ? isNarrow(spec) : isUprightPhone(spec);
  if (spec.oneRow || !suitsBanks || row.card.width >= FINGER_WIDTH) return row;
  const banks = arrangeInBanks(spec);
  return banks.card.width > row.card.width ? banks : row;
}

/** Places the piles. */
export function arrange(spec: TableSpec): Arrangement {
  // A column's number takes about as much room as one more card.
  const arrangement = spec.omit
    ? arrangeDiagram(spec, spec.omit)
    : arrangeEveryPile(spec.numbered ? { ...spec, depth: spec.depth + 1 } : spec);
  return spec.numbered ? withColumnNumbers(arrangement) : arrangement;
}
