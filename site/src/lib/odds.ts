/** What a sample of deals says of a game. The builder's script uses this too, so it reads no file of figures. */
import type { Survey } from 'napoleon-solitaire/solver';
import type { Interval } from '../../../figures/solver.ts';
import { shareInterval } from '../../../figures/statistics.ts';
import { formatInterval } from './findings.ts';
import { countOf, listOf, percent } from './words.ts';

export interface Sample extends Survey {
  /** How many of the deals the hints played, if not all. */
  readonly hintDeals?: number;
}

export const NO_DEALS: Survey = { deals: 0, winnable: 0, unwinnable: 0, unknown: 0, wonByHints: 0 };

/** The low end counts undecided deals as lost, and the high end as won. */
export const winnableInterval = ({ deals, winnable, unknown }: Survey): Interval => [
  shareInterval(winnable, deals)[0],
  shareInterval(winnable + unknown, deals)[1],
];

/** With many deals undecided, the top of the range says nothing about the game. */
export function winnableHeadline(counts: Survey): { figure: string; caption: string } {
  const interval = winnableInterval(counts);
  if (counts.unknown < counts.deals / 5)
    return { figure: formatInterval(interval), caption: 'of deals can be won' };
  return counts.winnable
    ? { figure: percent(interval[0]), caption: 'or more of deals can be won' }
    : { figure: 'Unknown', caption: 'how many deals can be won' };
}

export const hintsShare = ({ deals, hintDeals = deals, wonByHints }: Sample): number =>
  wonByHints / hintDeals;

export const hintsInterval = ({ deals, hintDeals = deals, wonByHints }: Sample): Interval =>
  shareInterval(wonByHints, hintDeals);

interface Tally {
  readonly player: string;
  readonly parts: readonly { readonly kind: string; readonly label: string; readonly count: number }[];
}

/** How the deals ended for the solver, and for the hints. */
export const talliesOf = ({ deals, hintDeals = deals, ...counts }: Sample): Tally[] => [
  {
    player: 'Seeing every card',
    parts: [
      { kind: 'winnable', label: 'can be won', count: counts.winnable },
      { kind: 'unknown', label: 'undecided', count: counts.unknown },
      { kind: 'unwinnable', label: 'impossible', count: counts.unwinnable },
    ],
  },
  {
    player: 'Following the hints',
    parts: [
      { kind: 'won', label: 'won', count: counts.wonByHints },
      { kind: 'lost', label: 'lost', count: hintDeals - counts.wonByHints },
    ],
  },
];

export function oddsInWords(sample: Sample): string {
  const { deals, hintDeals = deals, winnable, unwinnable, unknown, wonByHints } = sample;
  const are = (count: number): string => `${count} ${count === 1 ? 'is' : 'are'}`;
  const kinds = [
    winnable && `${winnable} can be won`,
    unwinnable && `${are(unwinnable)} impossible`,
    unknown && `${are(unknown)} undecided`,
  ].filter((words) => words !== 0);
  const among = hintDeals === deals ? '' : ` of the first ${hintDeals}`;
  const counts = `Of ${countOf(deals, 'deal')} tried, ${listOf(kinds)}.`;
  if (winnable) return `${counts} Following the hints won ${wonByHints || 'none'}${among}.`;
  return unknown ? `${counts} No win was found.` : counts;
}

export const addCounts = (a: Survey, b: Survey): Survey => ({
  deals: a.deals + b.deals,
  winnable: a.winnable + b.winnable,
  unwinnable: a.unwinnable + b.unwinnable,
  unknown: a.unknown + b.unknown,
  wonByHints: a.wonByHints + b.wonByHints,
});
