import { type Card, cardName, fillTemplate } from '@napoleon-solitaire/engine';
import { type HintCode, type LostCode, solverWording } from './wording.ts';

/** The values that a reason names. `guest` is a card to be built on another. Columns count from 1. */
export type ReasonParams = { readonly card?: Card; readonly guest?: Card; readonly column?: number };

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

type FactCode =
  `hint-${'draw' | 'redeal' | 'bank' | 'waste' | 'take-back' | 'turn-up' | 'space' | 'suit' | 'uncover'}`;

export interface Suggestion extends Reason<HintCode> {
  readonly move: string;
  /** The moves from this one up to the aim that the reason names. None depends on an unseen card. */
  readonly plan: string[];
  /** What the move does, in one of a few codes, for a translation that has no words for `code`. */
  readonly fact: { readonly code: FactCode; readonly params: ReasonParams };
}

/** The reason that a code stands for. */
export function because<Code extends HintCode | LostCode>(
  code: Code,
  params: ReasonParams = {},
): Reason<Code> {
  const [card, guest] = [params.card, params.guest].map((named) => named && cardName(named));
  return { reason: fillTemplate(solverWording[code], { ...params, card, guest }), code, params };
}
