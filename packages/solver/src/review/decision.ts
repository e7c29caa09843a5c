import { type GameRecord, type Move, parseMove, type Rules, type State } from '@napoleon-solitaire/engine';
import { playLine } from '../lines/replay.ts';

/** A point in a game at which the player had a choice. */
export interface Decision {
  readonly rules: Rules;
  /** The pass on which the game began. On any later one, the whole stock has been seen. */
  readonly firstPass: number;
  /** How many moves had been played. */
  readonly at: number;
  readonly state: State;
  /** The moves that were played from there on. */
  readonly played: readonly Move[];
}

export function decisionAt({ rules, startState, moves }: GameRecord, at: number): Decision {
  const all = moves.map(parseMove);
  const state = playLine(rules, startState, all.slice(0, at));
  return { rules, firstPass: startState.pass, at, state, played: all.slice(at) };
}
