import {
  asText,
  createGame,
  excerpt,
  formatPosition,
  isBlank,
  isWon,
  SolitaireError,
  splitMoves,
  type State,
  withoutComments,
  withPlace,
} from '@napoleon-solitaire/engine';
import type { Turn } from '../game/session.ts';
import type { ChosenStart, Start } from '../game/start.ts';
import { type Comments, formatLine, readComments } from './line.ts';

/** The game that a puzzle is set in. */
type Opening = ChosenStart & Pick<Start, 'rules' | 'moves'>;

/** One right answer to a puzzle, or a mistake that its author has foreseen. */
interface SolutionLine {
  readonly moves: readonly string[];
  readonly comments: Comments;
  /** Whether its last move is wrong. It is written with `?` after it. */
  readonly isMistake: boolean;
  /** The position after each number of moves, counting the tag's own `moves` first. */
  readonly positions: readonly string[];
}

/** The right lines come first. */
export type Solution = readonly SolutionLine[];

/** How the turns of a game stand to a solution. */
export interface Progress {
  /** The right line that they follow, or last followed. */
  readonly line: SolutionLine;
  /** How many of its moves they have made. Below 0, some of the tag's own `moves` are undone. */
  readonly made: number;
  /** The turn that completed it. */
  readonly solvedBy?: Turn;
  /** Present while they are on the way to a foreseen mistake, with what the author says of the position. */
  readonly detour?: { readonly comment?: string };
  /** The turn that made a foreseen mistake, or left every line. */
  readonly blunder?: Turn;
  /** After a blunder, the turns from the first that left the right lines. */
  readonly wrong: readonly Turn[];
}

/** A game's every turn is judged again at each drawing. */
const keys = new WeakMap<State, string>();

/** Equal for positions that differ only in the order of their columns, so that one space is as right as another. */
function positionKey(state: State): string {
  if (keys.has(state)) return keys.get(state)!;
  const text = ({ cards, hidden }: State['columns'][number]): string => `${hidden}${cards.join()}`;
  const columns = state.columns.toSorted((a, b) => text(a).localeCompare(text(b)));
  const key = formatPosition({ ...state, columns });
  keys.set(state, key);
  return key;
}

/** A question mark that only comments follow. */
const MISTAKE_SIGN = /\?(?=(?:[\s,;]|\{[^}]*\})*$)/;

function readLine(written: string, { rules, deal, position, moves: given }: Opening): SolutionLine {
  const text = written.replace(MISTAKE_SIGN, '');
  const game = createGame({ ...rules, deal, position });
  const positions = [positionKey(game.state)];
  [...given, ...splitMoves(text)].forEach((move, index) => {
    withPlace({ move: { number: index + 1 - given.length, text: excerpt(move) } }, () => game.play(move));
    positions.push(positionKey(game.state));
  });
  if (game.moveCount === given.length) throw new SolitaireError('empty-solution');
  return {
    moves: game.moves.slice(given.length),
    comments: readComments(text),
    isMistake: text !== written,
    positions,
  };
}

/** Reads lines that are parted by `/`, or given as an array. Throws unless each can be played after the game's moves. */
export function readSolution(value: unknown, game: Opening): Solution | undefined {
  const text = Array.isArray(value) ? value.map(asText).join('/') : asText(value ?? '');
  if (isBlank(text)) return undefined;
  return withPlace({ option: 'solution' }, () => {
    if (!/^\d+$/.test(game.deal ?? '')) throw new SolitaireError('moves-need-start');
    if (isBlank(withoutComments(text).replaceAll('/', ''))) throw new SolitaireError('empty-solution');
    const lines = text.match(/(?:\{[^}]*\}|[^/])+/g)!.filter((line) => !isBlank(line));
    const read = lines.map((line, index) =>
      withPlace(lines.length > 1 ? { line: index + 1 } : {}, () => readLine(line, game)),
    );
    if (read.every(({ isMistake }) => isMistake)) throw new SolitaireError('empty-solution');
    return read.toSorted((a, b) => Number(a.isMistake) - Number(b.isMistake));
  });
}

export const formatSolution = (solution: Solution): string =>
  solution
    .map(({ moves, comments, isMistake }) =>
      formatLine(isMistake ? moves.with(-1, `${moves.at(-1)}?`) : moves, comments),
    )
    .join(' / ');

/** What the author says of the mistake that leads to a position, if anything. */
export function commentOnMistake(solution: Solution, state: State): string | undefined {
  const key = positionKey(state);
  const line = solution.find(({ isMistake, positions }) => isMistake && positions.at(-1) === key);
  return line?.comments.get(line.moves.length);
}

/** How many of a line's positions lie before the one that a turn goes on to, or -1 if it does not keep to the line. */
function reachedIn({ positions }: SolutionLine, { states }: Turn): number {
  const before = positions.indexOf(positionKey(states[0]!));
  return before < 0 ? -1 : positions.indexOf(positionKey(states.at(-1)!), before + 1);
}

const endsLine = (line: SolutionLine, turn: Turn): boolean =>
  reachedIn(line, turn) === line.positions.length - 1;

/** Judges by positions, not by moves: a dragged run is several moves in one turn, and lines may meet again. */
export function progressOf(solution: Solution, turns: readonly Turn[]): Progress {
  let line = solution[0]!;
  const given = line.positions.length - 1 - line.moves.length;
  let made = -given;
  let detour: Progress['detour'];
  let rightTurns = 0;
  for (const [index, turn] of turns.entries()) {
    // The right lines come first, so they are preferred.
    const followed = solution.filter((other) => reachedIn(other, turn) > 0);
    const isWin = isWon(turn.states.at(-1)!);
    const right = followed.filter(({ isMistake }) => !isMistake);
    if (right.length || isWin) {
      const completed = right.find((other) => endsLine(other, turn));
      line = completed ?? right[0] ?? line;
      if (completed || isWin) return { line, made: line.moves.length, solvedBy: turn, wrong: [] };
      [made, detour, rightTurns] = [reachedIn(line, turn) - given, undefined, index + 1];
    } else if (followed[0] && !followed.some((other) => endsLine(other, turn))) {
      detour = { comment: followed[0].comments.get(reachedIn(followed[0], turn) - given) };
    } else {
      return { line, made, blunder: turn, wrong: turns.slice(rightTurns) };
    }
  }
  return { line, made, detour, wrong: [] };
}
