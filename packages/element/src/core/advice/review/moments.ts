// The moves of a game at which its review has something to say.
import type { BadCard, Mistake, Review } from '@napoleon-solitaire/solver';

interface AnyMoment {
  /** The move is `game.moves[at]`. */
  readonly at: number;
  /** How many moves have been played when it is on show: a decision is seen before it is made, and a card after. */
  readonly shownAt: number;
}

/** The move after which no win is known. */
export interface TurningPoint extends AnyMoment {
  readonly kind: 'turning-point';
  readonly proved: boolean;
  readonly better: readonly string[];
  /** Present if it was a mistake by what could be seen, too. */
  readonly mistake?: Mistake;
}

interface CostlyMove extends AnyMoment {
  readonly kind: 'mistake';
  readonly better: readonly string[];
  readonly mistake: Mistake;
}

export type Decision = TurningPoint | CostlyMove;
export type Moment = Decision | (AnyMoment & BadCard & { readonly kind: 'bad-luck' });

/** The turning point comes first, then the mistakes from the costliest, and then the bad luck. */
export function momentsOf({ turningPoint, better = [], mistakes = [], badLuck = [] }: Review): Moment[] {
  const { at, proved = false } = turningPoint ?? {};
  const mistake = mistakes.find((each) => each.at === at);
  return [
    ...(at === undefined
      ? []
      : [{ kind: 'turning-point', at, shownAt: at, proved, better, mistake } as const]),
    ...mistakes
      .filter((each) => each !== mistake)
      .map(
        (each) =>
          ({ kind: 'mistake', at: each.at, shownAt: each.at, better: each.better, mistake: each }) as const,
      ),
    ...badLuck.map((card) => ({ ...card, kind: 'bad-luck', shownAt: card.at + 1 }) as const),
  ];
}

/** Whether the move at the turning point did about as well as any, given only what the player could see. */
export const wasBadLuck = ({ luck }: Review, { mistake }: TurningPoint): boolean =>
  !mistake && !!luck && luck.better - luck.played <= luck.tried / 10;

/** Whether the move is held against the player: it is a confirmed mistake, or a proved loss that was not bad luck. */
export const isBlamed = (review: Review, decision: Decision): boolean =>
  decision.kind === 'mistake' || !!decision.mistake || (decision.proved && !wasBadLuck(review, decision));
