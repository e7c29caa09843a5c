import { formatMove, isDraw } from '@napoleon-solitaire/engine';
import { because, type Suggestion } from '../answers.ts';
import type { Course } from './aims.ts';
import { explainDraw } from './explain-draw.ts';
import { explainTransfer } from './explain-transfer.ts';

/** The first move of a plan, with its reason, and as much of the plan as the reason speaks of. */
export function explain(course: Course): Suggestion {
  const move = course.moves[0]!;
  const [code, params, length = 1] = isDraw(move) ? explainDraw(course) : explainTransfer(course, move);
  const plan = course.moves.slice(0, length).map(formatMove);
  return { move: formatMove(move), ...because(code, params), plan };
}
