import { type Card, cardName, fillTemplate } from '@napoleon-solitaire/engine';
import { type CauseCode, type HintCode, type LostCode, solverWording } from './wording.ts';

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

/** How two choices fare when they are played out on the same guesses at the unseen cards. */
export interface Luck {
  /** The guesses that were played out. */
  readonly tried: number;
  /** How many of them were won after the move that was played. */
  readonly played: number;
  /** How many of them were won after the best choice that could be seen. */
  readonly better: number;
}

/** A decision that play-outs show to be worse than another, by what could be seen at the time. */
export interface Mistake extends Reason<CauseCode> {
  /** The decision is `game.moves[at]`. */
  readonly at: number;
  /** A plan to play in its place. None of its moves depends on an unseen card. */
  readonly better: string[];
  /** The fall in the chance of winning, from 0 to 1. */
  readonly cost: number;
}

/** A move that showed a card which was worse than could be expected. */
export interface BadCard {
  readonly at: number;
  readonly card: Card;
  /** How much less the chance was than with an average card. */
  readonly cost: number;
}

/** Where a game was lost, and what could have been done better. */
export interface Review {
  /** The most moves of the game after which a win was found. Absent if none was. */
  readonly lastWinnable?: number;
  /** That win, from there. */
  readonly moves?: string[];
  /** The fewest moves after which the game is proved lost: 0 for a lost deal. Absent if there is no proof. */
  readonly firstLost?: number;
  /** Why it is lost there, in English. */
  readonly reason?: string;
  readonly code?: LostCode;
  readonly params?: ReasonParams;
  /** `game.moves[at]` is the move after which no win is known. Absent if the game can still be won, or no win is known. */
  readonly turningPoint?: { readonly at: number; readonly proved: boolean };
  /** The start of `moves`, up to a move that settles the matter. Present with `turningPoint`. */
  readonly better?: string[];
  /** What is wrong with the move at the turning point, where the moves that are like it bear that out. */
  readonly cause?: Reason<CauseCode>;
  /** Present only when cards were unseen at the turning point, and there was time to play it out. */
  readonly luck?: Luck;
  /** The chance of winning at the start and after each move. Absent under rules that have no quick estimate. */
  readonly chances?: number[];
  /** The few decisions that cost most, the costliest first. */
  readonly mistakes?: Mistake[];
  /** The few cards that were the worst luck, the worst first. Present with `chances`. */
  readonly badLuck?: BadCard[];
}

/** The verdict on some moves that were tried from a position that can be won. It looks at every card. */
export type Judgement =
  | {
      /** `put-off` is for moves that can be undone, and so leave the choice still to be made. */
      readonly verdict: 'winnable' | 'put-off' | 'unknown';
    }
  | {
      readonly verdict: 'unwinnable';
      /** What is wrong with the move that loses, where the moves that are like it bear that out. */
      readonly cause?: Reason<CauseCode>;
      /** A short line of the best play that is left. It is empty where the loss is plain at once. */
      readonly line: string[];
      /** Why the game is lost at the end of that line. */
      readonly end: Reason<LostCode>;
    };

/** The same, by what the player has seen. */
export type Weighing =
  { readonly verdict: 'sound' | 'put-off' } | ({ readonly verdict: 'mistake' } & Mistake);

export type Difficulty = 'easy' | 'medium' | 'hard';

/** Counts of deals. The first is the sum of the next three. */
export interface Survey {
  readonly deals: number;
  readonly winnable: number;
  readonly unwinnable: number;
  readonly unknown: number;
  readonly wonByHints: number;
}

/** The reason that a code stands for. */
export function because<Code extends HintCode | LostCode | CauseCode>(
  code: Code,
  params: ReasonParams = {},
): Reason<Code> {
  const [card, guest] = (['card', 'guest'] as const).map((role) => {
    const name = params[role] && cardName(params[role]);
    return params.other === role ? fillTemplate(solverWording['other-card'], { card: name }) : name;
  });
  return { reason: fillTemplate(solverWording[code], { ...params, card, guest }), code, params };
}
