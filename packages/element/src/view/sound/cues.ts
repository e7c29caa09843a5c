import type { State } from '@napoleon-solitaire/engine';
import type { Transition } from '../../core/table/transition.ts';

export type SoundName = 'draw' | 'place' | 'bank' | 'deal' | 'refuse' | 'win';

/** A sound, and when it is due in milliseconds from now. */
export interface Cue {
  readonly name: SoundName;
  readonly at: number;
}

/** Sounds that came closer together than this would pile up into a loud one. */
const LEAST_APART_MS = 45;

const banked = ({ foundations }: State): number => foundations.reduce((sum, height) => sum + height);

function soundOfStep(before: State, after: State): SoundName {
  if (banked(after) > banked(before)) return 'bank';
  return after.columns === before.columns ? 'draw' : 'place';
}

/** The sounds of a transition from the state that was drawn last. With no landings, it was all shown at once. */
export function cuesFor(last: State, { states, effect }: Transition, landings: readonly number[]): Cue[] {
  if (effect === 'deal') return [{ name: 'deal', at: 0 }];
  if (effect === 'appear') return [];
  const cues: Cue[] = [];
  states.forEach((state, step) => {
    const name = soundOfStep(states[step - 1] ?? last, state);
    // The first sound answers the player's touch. The others come as their cards set off.
    const at = (landings[step] ?? 0) - (landings[0] ?? 0);
    if (!step || at - cues.at(-1)!.at >= LEAST_APART_MS) cues.push({ name, at });
  });
  if (effect === 'celebrate') cues.push({ name: 'win', at: landings.at(-1) ?? 0 });
  return cues;
}
