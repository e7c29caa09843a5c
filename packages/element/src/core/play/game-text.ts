import { ruleAttributes } from '@napoleon-solitaire/engine';
import type { NamedGame } from '../config/setup.ts';
import type { SessionView } from './session.ts';

/** The attributes that reproduce a game. Each value is the engine's own spelling, so none needs escaping. */
export function attributesOf({ rules, deal, position, moves }: NamedGame): Record<string, string> {
  return {
    ...ruleAttributes(rules),
    ...(position ? { position } : deal && { deal }),
    ...(moves.length > 0 && { moves: moves.join(' ') }),
  };
}

const attributesSoFar = ({ game, start }: SessionView): [string, string][] =>
  Object.entries(attributesOf({ ...start, moves: game.moves }));

export const gameAsTag = (session: SessionView): string =>
  `<napoleon-solitaire${attributesSoFar(session)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('')}></napoleon-solitaire>`;

export const gameAsText = (session: SessionView): string =>
  attributesSoFar(session)
    .map(([name, value]) => `${name}: ${value}`)
    .join('\n');
