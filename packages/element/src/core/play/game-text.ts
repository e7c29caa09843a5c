import { ruleAttributes } from '@napoleon-solitaire/engine';
import { formatLine } from '../config/line.ts';
import { formatMark } from '../config/marks.ts';
import { formatSolution } from '../config/solution.ts';
import type { NamedGame } from '../config/setup.ts';
import type { TableState } from '../table-state.ts';
import type { SessionView } from '../game/session.ts';

type Attributes = Record<string, string>;

/** The attributes that reproduce a game. */
export function attributesOf({ rules, deal, position, moves }: NamedGame): Attributes {
  return {
    ...ruleAttributes(rules),
    ...(position ? { position } : deal && { deal }),
    ...(moves.length > 0 && { moves: moves.join(' ') }),
  };
}

const attributesSoFar = ({ game, start }: SessionView): Attributes =>
  attributesOf({ ...start, moves: game.moves });

/** What an author has added, as far as it still holds. A puzzle or a replay is copied whole, from its start. */
export function authorsAttributes({ commentary, display, session, solution }: TableState): Attributes {
  const { annotations, comments } = commentary;
  const isWhole = !!solution || display.mode === 'replay';
  const moves = isWhole ? session!.start.moves : session!.game.moves;
  const marks = isWhole ? annotations?.marks : commentary.marks;
  const written = {
    'game-name': annotations?.gameName,
    mode: display.mode !== 'play' && display.mode,
    solution: solution && formatSolution(solution),
    marks: marks?.map(formatMark).join(' '),
    omit: annotations?.omit.join(' '),
    'column-numbers': display.columnNumbers && 'true',
  };
  const given = Object.entries(written).filter((entry): entry is [string, string] => !!entry[1]);
  return { moves: formatLine(moves, comments), ...Object.fromEntries(given) };
}

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export const gameAsTag = (session: SessionView, more: Attributes = {}): string =>
  `<napoleon-solitaire${Object.entries({ ...attributesSoFar(session), ...more })
    .map(([name, value]) => (value ? ` ${name}="${escape(value)}"` : ''))
    .join('')}></napoleon-solitaire>`;

export const gameAsText = (session: SessionView): string =>
  Object.entries(attributesSoFar(session))
    .map(([name, value]) => `${name}: ${value}`)
    .join('\n');
