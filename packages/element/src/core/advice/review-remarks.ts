// A review as the player is told it.
import { applyMove, type GameView, parseMove, type State } from '@napoleon-solitaire/engine';
import type { Review } from '@napoleon-solitaire/solver';
import type { Remark } from '../table/notice.ts';
import type { Words } from '../words/words.ts';
import { reasonInWords } from '../words/reasons.ts';
import { moveInWords } from './answers.ts';
import { costOfMove } from './cost-of-move.ts';
import { type Finding, isBadLuck, isExact, type Judgement } from './finding.ts';

const whyLost = (words: Words, { code, params }: Review): string | undefined =>
  code && reasonInWords(words, { code, params: params! });

/** For a game in which no win was found at any point. */
export function noWinRemark(words: Words, review: Review): Remark {
  const { firstLost } = review;
  if (firstLost === 0) return { text: words.say('review-lost-deal'), detail: whyLost(words, review) };
  const detail = firstLost ? words.say('review-lost-by', { number: firstLost }) : undefined;
  return { text: words.say('never-winnable'), detail, tone: 'bad' };
}

function stretchInWords(words: Words, { lastWinnable, firstLost }: Finding): string {
  const first = lastWinnable + 1;
  return firstLost
    ? words.say('review-stretch', { first, last: firstLost })
    : words.say('review-open', { number: first });
}

/** For a table that stays where it is. */
export function findingInPassing(
  words: Words,
  { rules, startState, moves }: GameView,
  finding: Finding,
): Remark {
  if (!isExact(finding)) return { text: stretchInWords(words, finding) };
  const before = moves.slice(0, finding.lastWinnable).map(parseMove);
  const state = before.reduce((reached, move) => applyMove(rules, reached, move), startState);
  const { text } = findingRemark(words, finding, state, moves[finding.lastWinnable]!);
  return { text, detail: whyLost(words, finding), tone: 'bad' };
}

/** `played` is the move that the player made next, from `state`. */
export function findingRemark(words: Words, finding: Finding, state: State, played: string): Remark {
  const { lastWinnable, luck } = finding;
  const number = lastWinnable + 1;
  if (!isExact(finding))
    return { text: words.say('review-last-winnable'), detail: stretchInWords(words, finding) };
  const blame = luck && (isBadLuck(luck) ? 'review-bad-luck' : 'review-mistake');
  const cost = finding.code === 'lost-searched' ? costOfMove(words, state, played) : undefined;
  // The table shows the position before the move, of which the reason is not yet true.
  const reason = cost ?? words.say('review-after', { reason: whyLost(words, finding) });
  return {
    text: words.say(blame ?? 'review-found', { number, move: moveInWords(words, state, played) }),
    detail: words.say('review-try', { reason }),
    tone: 'bad',
  };
}

export function answerRemark(words: Words, { luck }: Finding, state: State, better: string): Remark {
  return {
    text: words.say('review-answer', { move: moveInWords(words, state, better) }),
    detail: luck && words.say('review-luck', { ...luck }),
    tone: 'good',
  };
}

export function attemptRemark(words: Words, result: Judgement): Remark {
  if (result.verdict === 'winnable') return { text: words.say('attempt-wins'), tone: 'good' };
  if (result.verdict === 'unknown') return { text: words.say('attempt-undecided') };
  return { text: words.say('attempt-loses'), detail: reasonInWords(words, result), tone: 'bad' };
}
