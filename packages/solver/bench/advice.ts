import { createGame, isWon, type Rules } from '@napoleon-solitaire/engine';
import { type HintPlayer, playerFor } from '../src/hints/player.ts';
import type { Term } from '../src/scoring/weights.ts';
import type { AdviceResult } from './results.ts';
import { playOut } from './self-play.ts';
import { pairedInterval, round } from './statistics.ts';

/** What the hint player does without: terms of its score, some of its foresight, or a kind of move. */
interface Handicap {
  readonly terms?: readonly Term[];
  readonly player?: Partial<HintPlayer>;
  readonly rules?: Partial<Rules>;
}

type Advice = Handicap & Pick<AdviceResult, 'id' | 'title' | 'without'>;

const adviceFor: Readonly<Record<string, readonly Advice[]>> = {
  'napoleons-shoulder': [
    {
      id: 'timing',
      title: 'Time your spaces',
      without: 'any value on an empty column, early or late',
      terms: ['firstSpace', 'space', 'earlySpace'],
    },
    {
      id: 'space-card',
      title: 'Choose the card for a space',
      without: 'any regard for the rank of the card that starts a column',
      terms: ['lowBase'],
    },
    {
      id: 'variety',
      title: 'Keep variety on top',
      without: 'any value on how many different cards could land',
      terms: ['variety', 'landing'],
    },
    {
      id: 'banking-price',
      title: 'Banking has a price',
      without: 'a charge for banking early, or ahead of the other foundations',
      terms: ['bankedAhead', 'earlyBank'],
    },
  ],
  'little-napoleon': [
    {
      id: 'uncover',
      title: 'Uncover hidden cards',
      without: 'a charge for each face-down card',
      terms: ['faceDown', 'deepFaceDown'],
    },
    {
      id: 'same-suit',
      title: 'Prefer a host of the same suit',
      without: 'a charge for building on another suit',
      terms: ['offSuit'],
    },
    {
      id: 'order',
      title: 'Plan the whole sequence',
      without: 'looking beyond the first move that brings no gain',
      player: { patience: 1 },
    },
    {
      id: 'take-back',
      title: 'Take a card back for a host',
      without: 'ever taking a card back from a foundation',
      rules: { takeBack: false },
    },
  ],
};

/** Whether each deal is won. */
const outcomes = (variant: string, deals: number, handicap: Handicap): boolean[] =>
  Array.from({ length: deals }, (_, index) => {
    const { rules, state } = createGame({ variant, deal: index + 1, ...handicap.rules });
    const player = playerFor(rules);
    const weights = { ...player.weights };
    for (const term of handicap.terms ?? []) weights[term] = 0;
    return isWon(playOut(rules, state, { ...player, weights, ...handicap.player }));
  });

export function measureAdvice(game: string, deals: number): AdviceResult[] {
  if (!adviceFor[game]) return [];
  const usual = outcomes(game, deals, {});
  const wonWith = usual.filter(Boolean).length;
  return adviceFor[game].map((advice) => {
    const { id, title, without, terms = [] } = advice;
    const handicapped = outcomes(game, deals, advice);
    const onlyWith = usual.filter((won, deal) => won && !handicapped[deal]).length;
    const onlyWithout = usual.filter((won, deal) => !won && handicapped[deal]).length;
    return {
      game,
      id,
      title,
      without,
      terms,
      deals,
      wonWith,
      wonWithout: wonWith - onlyWith + onlyWithout,
      difference: round((onlyWith - onlyWithout) / deals, 4),
      differenceInterval: pairedInterval(onlyWith, onlyWithout, deals),
    };
  });
}
