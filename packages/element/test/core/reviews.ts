// What a solver might say of five draws from deal 1.
import { flush, until } from './table.ts';

export const LOST = { code: 'lost-searched', params: {}, reason: '' };
export const CAUSE = { code: 'cause-buries', params: { card: 'JH' }, reason: '' };
export const MISTAKE = { ...CAUSE, at: 3, cost: 0.32, better: ['11-f', '3-6'] };
export const BAD_CARD = { at: 2, card: 'KS', cost: 0.1 };
export const TURNING = {
  ...LOST,
  lastWinnable: 1,
  firstLost: 2,
  moves: ['11-f'],
  better: ['11-f'],
  turningPoint: { at: 1, proved: true },
};

/** Presses Review the game at a table with a `slowSolver`, and gives the answer. */
export async function answered(table, review) {
  table.press('review');
  await until(() => table.solver.questions.length);
  table.solver.questions[0].answer(review);
  await flush();
  return table;
}
