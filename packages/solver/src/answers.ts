import { type Card, cardName, fillTemplate } from '@napoleon-solitaire/engine';
import { type HintCode, type LostCode, solverWording } from './wording.ts';

/** The values that a reason names. */
export type ReasonParams = {
  readonly card?: Card;
  /** A card to be built on another. */
  readonly guest?: Card;
  /** Counted from 1. */
  readonly column?: number;
  /** The column of the twin of `card`. */
  readonly twinColumn?: number;
  /** Which of the two cards is "the other": a twin of the card that moves, or of the one that a draw covers. */
  readonly other?: 'card' | 'guest';
};

/** A reason in English, with the code and values from which to word it in another language. */
export interface Reason<Code> {
  readonly reason: string;
  readonly code: Code;
  readonly params: ReasonParams;
}

export type SolveResult =
  | { readonly verdict: 'winnable'; readonly moves: string[] }
  | ({ readonly verdict: 'unwinnable' } & Reason<LostCode>)
  | { readonly verdict: 'unknown' };

export interface Suggestion extends Reason<HintCode> {
  readonly move: string;
  /** The moves from this one up to the aim that the reason names. None depends on an unseen card. */
  readonly plan: string[];
}

/** The reason that a code stands for. */
export function because<Code extends HintCode | LostCode>(
  code: Code,
  params: ReasonParams = {},
): Reason<Code> {
  const [card, guest] = (['card', 'guest'] as const).map((role) => {
    const name = params[role] && cardName(params[role]);
    return params.other === role ? fillTemplate(solverWording['other-card'], { card: name }) : name;
  });
  return { reason: fillTemplate(solverWording[code], { ...params, card, guest }), code, params };
}
