/** Turns what an author has played on the builder's preview into the values of its form. */
import type { Snapshot } from 'napoleon-solitaire';
import { createGame, dailyDeal, SolitaireError, splitMoves } from 'napoleon-solitaire/engine';
import { type Attributes, omitAttributes } from './attributes.ts';
import { datedDeal } from './daily.ts';
import { listOf } from './words.ts';

/** The form's new values. Undefined while the game on the preview does not make such a thing. */
type Maker = (values: Attributes, game: Snapshot) => Attributes | undefined;

const AUTOMATIC = '+';
/** Braces in a row are the paragraphs of one comment. */
const COMMENTS = /\{[^}]*\}(?:\s*\{[^}]*\})*/g;
const START_NAMES = ['deal', 'position', 'moves', 'solution'];

/** Whether every reader gets the same cards, as from a number or the date of a daily. */
export const namesCards = ({ deal = '', position }: Attributes): boolean => !!position || /\d/.test(deal);

export const isLeftToChance = (values: Attributes): boolean =>
  !namesCards(values) && !/daily/i.test(values.deal ?? '');

/** The moves on the table, each with `+` before it if the table made it by itself. */
const stepsOf = ({ turns, undone }: Snapshot): string[] =>
  turns.slice(0, turns.length - undone).flatMap((turn) => turn.split(' '));

const moveOf = (step: string): string => step.replace(AUTOMATIC, '');

const movesOf = (game: Snapshot): string[] => stepsOf(game).map(moveOf);

const startOf = ({ start: { deal, position } }: Snapshot): Attributes => (position ? { position } : { deal });

const gameAfter = (game: Snapshot, moves: readonly string[]): ReturnType<typeof createGame> =>
  createGame({ ...game.start.rules, ...startOf(game), moves });

function canBePlayed(game: Snapshot, moves: readonly string[]): boolean {
  try {
    return !!gameAfter(game, moves);
  } catch (error) {
    if (!(error instanceof SolitaireError)) throw error;
    return false;
  }
}

/** `moves` as text, with the comments that the author has written, as far as the game has kept to that line. */
function withComments(moves: readonly string[], written: string, { start }: Snapshot): string {
  const words = [...moves];
  const comments: [after: number, comment: string][] = [];
  let count = 0;
  for (const piece of written.split(/(\{[^}]*\})/)) {
    if (piece.startsWith('{')) comments.unshift([count, piece]);
    else count += splitMoves(piece).length;
  }
  const isKeptTo = (after: number): boolean =>
    after <= start.moves.length && start.moves.slice(0, after).every((move, index) => move === moves[index]);
  for (const [after, comment] of comments) if (isKeptTo(after)) words.splice(after, 0, comment);
  return words.join(' ');
}

/** The last comment among some moves. */
const lastComment = (moves = ''): string => moves.match(COMMENTS)?.at(-1) ?? '';

/** What the author says of the position on the table: a diagram's caption, a puzzle's question, or a comment. */
function captionOf({ mode, moves = '', solution = '' }: Attributes, game: Snapshot): string {
  const question = solution.startsWith('{') ? solution.match(COMMENTS)?.[0] : undefined;
  if (mode === 'view' || solution) return question ?? lastComment(moves);
  const line = withComments(movesOf(game), moves, game);
  return line.endsWith('}') || !game.start.moves.length ? lastComment(line) : '';
}

const deal: Maker = (values, game) => (namesCards(values) ? undefined : { ...values, deal: game.start.deal });

function position(values: Attributes, game: Snapshot): Attributes {
  const caption = captionOf(values, game);
  return {
    ...omitAttributes(values, values.mode === 'view' ? START_NAMES : [...START_NAMES, 'mode']),
    position: gameAfter(game, movesOf(game)).position,
    ...(caption && { moves: caption }),
  };
}

const diagram: Maker = (values, game) =>
  asDiagram({ ...values, mode: 'view', moves: captionOf(values, game) }, game);

const replay: Maker = (values, game) => {
  const [played, given] = [movesOf(game), game.start.moves];
  // To stop part of the way along a line is not to cut it there.
  const line = played.every((move, index) => move === given[index]) ? given : played;
  if (!line.length) return undefined;
  const moves = withComments(line, values.moves ?? '', game);
  return { ...omitAttributes(values, START_NAMES), ...startOf(game), moves, mode: 'replay' };
};

/** A puzzle banks nothing by itself, so its answer holds an automatic move only if a later one depends on it. */
function answerIn(game: Snapshot): string[] {
  const given = game.start.moves;
  const steps = stepsOf(game);
  if (given.some((move, index) => move !== steps[index])) return [];
  const isOwn = (step: string): boolean => !step.startsWith(AUTOMATIC);
  const answer = steps.slice(given.length, steps.findLastIndex(isOwn) + 1);
  for (let index = answer.length - 1; index >= 0; index--) {
    const without = answer.toSpliced(index, 1).map(moveOf);
    if (!isOwn(answer[index]!) && canBePlayed(game, [...given, ...without])) answer.splice(index, 1);
  }
  return answer.map(moveOf);
}

/** To a puzzle that has a solution already, this adds another right line. */
const puzzle: Maker = (values, game) => {
  const answer = answerIn(game).join(' ');
  if (!answer) return undefined;
  const isSameStart = !!values.position || values.deal?.replace(/\D/g, '') === game.start.deal;
  const earlier = (isSameStart && values.solution) || '';
  const lines = earlier.replace(/\{[^}]*\}|[{}]/g, ' ').split('/');
  if (lines.some((line) => splitMoves(line).join(' ') === answer)) return undefined;
  const moves = withComments(game.start.moves, values.moves ?? '', game);
  return {
    ...omitAttributes(values, [...START_NAMES, 'mode']),
    ...startOf(game),
    ...(moves && { moves }),
    solution: earlier ? `${earlier} / ${answer}` : answer,
  };
};

/** Whether the form leaves the deal to chance, though it has something that is about particular cards. */
export const needsDeal = ({ deal, position, mode, moves, solution, marks }: Attributes): boolean =>
  !deal && !position && !!(mode || moves || solution || marks);

/** The form's values for a diagram of the game as it stands. Its caption stays last, where it is shown. */
export function asDiagram(values: Attributes, game: Snapshot): Attributes {
  const { moves = '' } = values;
  const caption = lastComment(moves);
  const earlier = caption ? moves.slice(0, moves.lastIndexOf(caption)) : moves;
  const line = `${withComments(movesOf(game), earlier, game)} ${caption}`.trim();
  return { ...omitAttributes(values, START_NAMES), ...startOf(game), ...(line && { moves: line }) };
}

/** Today's daily stands for each day's, and another day's keeps its date. Moves need a deal's number. */
function dailyOf({ start }: Snapshot): Attributes | undefined {
  if (!start.daily || start.moves.length) return undefined;
  if (start.daily !== dailyDeal()) return { deal: datedDeal(start)! };
  return { deal: start.winnable ? 'daily-winnable' : 'daily' };
}

/** The form's values once the preview has left its game for another. Undefined if they describe that one too. */
export function withNewGame(values: Attributes, game: Snapshot): Attributes | undefined {
  if (values.mode === 'view') return asDiagram({ ...values, moves: lastComment(values.moves) }, game);
  const { daily, moves, position } = game.start;
  if (isLeftToChance(values) && !daily && !position && !moves.length) return undefined;
  return {
    ...omitAttributes(values, START_NAMES),
    ...(dailyOf(game) ?? startOf(game)),
    ...(moves.length > 0 && { moves: moves.join(' ') }),
  };
}

/** Names what the author wrote that a change to the form takes out of it. Empty if there is nothing. */
export function lossesIn(before: Attributes, after: Attributes): string {
  const kept = `${after.moves} ${after.solution}`;
  const comments = before.moves?.match(/\{[^}]*\}/g) ?? [];
  const lost = comments.filter((comment) => !kept.includes(comment));
  if (before.solution && !kept.includes(before.solution)) lost.push(`the solution “${before.solution}”`);
  const isNowFixed = before.deal && !namesCards(before) && namesCards(after);
  return [
    isNowFixed && `The deal is no longer “${before.deal}”: readers always get these cards.`,
    lost.length > 0 && `This leaves out ${listOf(lost)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const makers = { deal, position, diagram, replay, puzzle };
