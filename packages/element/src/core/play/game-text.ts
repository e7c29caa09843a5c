import {
  createGame,
  formatPosition,
  parseDeal,
  ruleAttributes,
  type Rules,
} from '@napoleon-solitaire/engine';
import type { SessionView, Start } from './session.ts';

/** The attributes that reproduce a game. Each value is the engine's own spelling, so none needs escaping. */
function attributesOf({ game, start }: SessionView): [string, string][] {
  const attributes = {
    ...ruleAttributes(game.rules),
    ...(start.position ? { position: start.position } : { deal: game.deal }),
    moves: game.moves.join(' '),
  };
  return Object.entries(attributes).filter(([, value]) => value);
}

export const gameAsTag = (session: SessionView): string =>
  `<napoleon-solitaire${attributesOf(session)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('')}></napoleon-solitaire>`;

export const gameAsText = (session: SessionView): string =>
  attributesOf(session)
    .map(([name, value]) => `${name}: ${value}`)
    .join('\n');

/** The names and values of a copied game, whose line breaks a text field may have turned into spaces. */
function fieldsOf(text: string): [string, string][] {
  if (text.includes('='))
    return [...text.matchAll(/\s([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name!, value!]);
  // A position has colons of its own, so it runs to the moves or to the end.
  const [head, ...long] = text.split(/\b(position|moves):/i);
  const parts = [...head!.split(/(?:^|\s)([\w-]+):/), ...long];
  const fields = parts.flatMap((name, at): [string, string][] => (at % 2 ? [[name, parts[at + 1]!]] : []));
  return parts[0]!.trim() ? [[parts[0]!, ''], ...fields] : fields;
}

/** Reads a deal number under the given rules, or what `gameAsText` or `gameAsTag` wrote. Throws a `SolitaireError`. */
export function readGameText(text: string, rules: Rules): Start {
  const fields = /[:=]/.test(text) ? fieldsOf(text).map(([name, value]) => [name.toLowerCase(), value]) : [];
  const options = Object.fromEntries(fields);
  const deal = options.position ? options.deal : parseDeal(options.deal ?? text);
  const game = createGame({ ...(fields.length ? options : rules), deal });
  const position = options.position && formatPosition(game.startState);
  return { rules: game.rules, deal: game.deal, position, moves: game.moves };
}
