import { hintWording } from './hints/wording.ts';
import { lossWording } from './proofs/wording.ts';

/** All that the solver says to a player. */
export const solverWording = {
  ...hintWording,
  ...lossWording,
  /** Takes the place of a card's name, where its twin has just been named. */
  'other-card': 'other {card}',
} as const;

export type HintCode = keyof typeof hintWording;
export type LostCode = keyof typeof lossWording;
