import { allPiles, type Pile, type PileKind, pileKind, type Rules } from '@napoleon-solitaire/engine';
import {
  type Arrangement,
  FINGER_WIDTH,
  isNarrow,
  isUprightPhone,
  type PileGroups,
  type TableSpec,
} from './arrangement.ts';
import { arrangeInBanks } from './banks.ts';
import { arrangeDiagram, withColumnNumbers } from './diagram.ts';
import { arrangeInRow } from './row.ts';

type Group = 'columns' | 'foundations' | 'supply';

const GROUP_OF: Readonly<Record<PileKind, Group>> = {
  stock: 'supply',
  waste: 'supply',
  foundation: 'foundations',
  column: 'columns',
};

/** All that an arrangement knows of the rules. */
export function groupPiles(rules: Rules): PileGroups {
  const inGroup = (group: Group): Pile[] =>
    allPiles(rules).filter((pile) => GROUP_OF[pileKind(pile)] === group);
  return {
    columns: inGroup('columns'),
    foundations: inGroup('foundations'),
    supply: inGroup('supply'),
    needsFan: rules.draw > 1,
  };
}

/** One row is easier to read, so two banks are only for cards that would be too small in it. */
function arrangeEveryPile(spec: TableSpec, groups: PileGroups): Arrangement {
  const row = arrangeInRow(spec, groups);
  const suitsBanks = spec.listed ? isNarrow(spec) : isUprightPhone(spec);
  if (spec.oneRow || !suitsBanks || row.card.width >= FINGER_WIDTH) return row;
  const banks = arrangeInBanks(spec, groups);
  return banks.card.width > row.card.width ? banks : row;
}

/** Places the piles. */
export function arrange(spec: TableSpec, groups: PileGroups): Arrangement {
  // A column's number takes about as much room as one more card.
  const arrangement = spec.omit
    ? arrangeDiagram(spec, groups, spec.omit)
    : arrangeEveryPile(spec.numbered ? { ...spec, depth: spec.depth + 1 } : spec, groups);
  return spec.numbered ? withColumnNumbers(arrangement) : arrangement;
}
