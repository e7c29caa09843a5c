import { readFileSync } from 'node:fs';
import { findVariant } from '@napoleon-solitaire/engine';
import { percent, range, table, writeFigures, writeFormatted } from '../report.ts';
import { measureHabits, measureParts } from './measure.ts';
import { piecesFor } from './pieces.ts';
import type { AdviceResults, Comparison } from '../../../../figures/advice.ts';

const RESULTS = new URL('../../../../figures/advice.json', import.meta.url);
export const ADVICE_MANUAL = new URL('../../../../docs/advice.md', import.meta.url);
const PART_DEALS = 200;
/** The simple player is five times as fast. */
const HABIT_DEALS = 1000;

const method: AdviceResults['method'] = {
  parts:
    'The hint player plays the same deals, numbered from 1, with and without one part of its judgement. The ' +
    'rest is not refitted. To save time it takes only a short look ahead and does not use the solver, so it wins ' +
    'less than the hints do. The 95% interval for a difference is paired, deal by deal (Agresti and Min’s).',
  habits:
    'The simple player sees no hidden card and tries no move out. Playing casually, it banks whatever it can, ' +
    'puts any card that is not on a host wherever it goes, uncovers a card that could be banked, and otherwise ' +
    'draws. Each habit is one rule of thumb on top of that. The rules and their order were chosen on other deals.',
};

const gain = ({ difference, differenceInterval }: Comparison): string =>
  `${percent(difference)} (${range(differenceInterval)})`;

export const adviceFigures = ({ method, games }: AdviceResults): string =>
  [
    method.parts,
    method.habits,
    'Gains are in wins for every 100 deals.',
    ...Object.entries(games).flatMap(([id, { parts, habits }]) => [
      `### ${findVariant(id).name}`,
      `With all its judgement, the hint player won ${parts[0]!.wonWith} of ${parts[0]!.deals} deals.`,
      table(
        ['Without', 'Won', 'Gain from having it'],
        parts.map((part) => [part.without, part.wonWithout, gain(part)]),
      ),
      `Playing casually, the simple player won ${habits[0]!.wonWithout} of ${habits[0]!.deals} deals.`,
      table(
        ['Habit', 'Won with it and those above', 'Gain from adding it', 'Gain from it alone'],
        habits.map((habit) => [habit.title, habit.wonWith, gain(habit), gain(habit.alone)]),
      ),
    ]),
  ].join('\n\n');

export const readAdviceResults = (): AdviceResults =>
  JSON.parse(readFileSync(RESULTS, 'utf8')) as AdviceResults;

/** Measures a game's advice, if it has any, into the data file and the manual. */
export async function recordAdvice(game: string, deals?: number): Promise<void> {
  if (!piecesFor[game]) return;
  const parts = measureParts(game, deals ?? PART_DEALS);
  const habits = measureHabits(game, deals ?? HABIT_DEALS);
  for (const { id, wonWith, wonWithout } of [...parts, ...habits]) console.log(game, id, wonWith, wonWithout);
  const results = { method, games: { ...readAdviceResults().games, [game]: { parts, habits } } };
  await writeFormatted(RESULTS, JSON.stringify(results, undefined, 2));
  await writeFigures(ADVICE_MANUAL, adviceFigures(results));
}
