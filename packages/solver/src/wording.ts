import { hintWording } from './hints/wording.ts';
import { lossWording } from './proofs/wording.ts';

/** All that the solver says to a player. */
export const solverWording = { ...hintWording, ...lossWording } as const;

export type HintCode = keyof typeof hintWording;
export type LostCode = keyof typeof lossWording;
