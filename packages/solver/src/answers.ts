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

/** How two moves fare when the cards that the player had not seen are rearranged. */
export interface Luck {
  /** The rearrangements that were decided for both moves. */
  readonly tried: number;
  /** How many of them can be won after the move that was played. */
  readonly played: number;
  /** How many of them can be won after the better move. */
  readonly better: number;
}

/** Where a game was lost. The losing move is known when `firstLost` is `lastWinnable + 1`. */
export interface Review {
  /** The most moves of the game after which a win was found. Absent if none was. */
  readonly lastWinnable?: number;
  /** That win, from there. Where the losing move is known, the first of these is the better one. */
  readonly moves?: string[];
  /** The fewest moves after which the game is proved lost: 0 for a lost deal. Absent if there is no proof. */
  readonly firstLost?: number;
  /** Why it is lost there, in English. */
  readonly reason?: string;
  readonly code?: LostCode;
  readonly params?: ReasonParams;
  /** Present only when the losing move is known, some cards were unseen, and enough rearrangements were decided. */
  readonly luck?: Luck;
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
