import { createGame, findVariant, isWon, type Rules, type State } from '@napoleon-solitaire/engine';
import { endOfPlay } from '../self-play.ts';
import { pairedInterval, round } from '../../../../figures/statistics.ts';
import { parts, playerWithout, quickPlayerFor } from './judgement.ts';
import { piecesFor } from './pieces.ts';
import type { Comparison, HabitResult, PartResult } from '../../../../figures/advice.ts';
import { type Habit, playByHabit } from './simple-player.ts';

/** Whether each deal from 1 on is won. */
const outcomes = (variant: string, deals: number, play: (rules: Rules, start: State) => State): boolean[] =>
  Array.from({ length: deals }, (_, index) => {
    const { rules, state } = createGame({ variant, deal: index + 1 });
    return isWon(play(rules, state));
  });

export function compare(withIt: readonly boolean[], without: readonly boolean[]): Comparison {
  const deals = withIt.length;
  const onlyWith = withIt.filter((won, deal) => won && !without[deal]).length;
  const onlyWithout = without.filter((won, deal) => won && !withIt[deal]).length;
  return {
    deals,
    wonWith: withIt.filter(Boolean).length,
    wonWithout: without.filter(Boolean).length,
    difference: round((onlyWith - onlyWithout) / deals, 4),
    differenceInterval: pairedInterval(onlyWith, onlyWithout, deals),
  };
}

export function measureParts(variant: string, deals: number): PartResult[] {
  const usual = outcomes(variant, deals, (rules, start) => endOfPlay(rules, start, quickPlayerFor(rules)));
  return parts
    .filter(({ applies }) => applies?.(findVariant(variant).rules) ?? true)
    .map((part) => {
      const handicapped = outcomes(variant, deals, (rules, start) =>
        endOfPlay({ ...rules, ...part.rules }, start, playerWithout(rules, part)),
      );
      return { id: part.id, title: part.title, without: part.without, ...compare(usual, handicapped) };
    })
    .sort((a, b) => b.difference - a.difference);
}

export function measureHabits(variant: string, deals: number): HabitResult[] {
  const playWith = (habits: readonly Habit[]): boolean[] =>
    outcomes(variant, deals, (rules, start) => playByHabit(rules, start, habits));
  const casual = playWith([]);
  const learned: Habit[] = [];
  let before = casual;
  return piecesFor[variant]!.map(({ habit, ...piece }) => {
    learned.push(habit);
    const after = playWith(learned);
    const step = compare(after, before);
    before = after;
    return { ...piece, ...step, alone: compare(learned.length > 1 ? playWith([habit]) : after, casual) };
  });
}
