import type { State } from '@napoleon-solitaire/engine';
import { ownStep, type Turn } from '../game/session.ts';
import type { Reviewing } from '../table/activity.ts';
import { inWords, type Notice, type NoticeAction, type Remark } from '../table/notice.ts';
import type { Table } from '../table/table.ts';
import { moveHighlights } from './answers.ts';
import { type Finding, isExact, type Judgement, wayBackTo } from './finding.ts';
import { answerRemark, attemptRemark, findingRemark } from './review-remarks.ts';
import type { Verdicts } from './verdicts.ts';

const ATTEMPT_MS = 5000;

const AFTER_ATTEMPT: Record<Judgement['verdict'], NoticeAction[]> = {
  winnable: ['play-on'],
  unwinnable: ['try-again', 'show-answer'],
  unknown: ['try-again', 'show-answer', 'play-on'],
};

/** The position at which a game went wrong, and what was played and should have been played there. */
interface TurningPoint {
  readonly finding: Finding;
  readonly state: State;
  readonly played: string;
  readonly better: string;
  /** The turns to redo to reach the end of the game again. */
  readonly turnsBack: number;
}

/** Takes the table back to where a game went wrong, and begins to review it there. Call inside a change. */
export function beginReview(table: Table, verdicts: Verdicts, finding: Finding): GameReview {
  const session = table.session!;
  const played = session.game.moves[finding.lastWinnable]!;
  const { turns, replay } = wayBackTo(session, finding.lastWinnable);
  // Playing throws the later turns away, which a longer search would need. So it is only for a known mistake.
  const [toPlay, toAdvise] = isExact(finding) ? [replay, []] : [[], replay];
  table.undo('solver', turns);
  for (const move of toPlay) table.play('solver', [ownStep(move)]);

  const { state } = session.game;
  const moves = [...toAdvise, ...finding.moves];
  verdicts.remember(state, { verdict: 'winnable', moves });
  const point = { finding: structuredClone(finding), state, played, better: moves[0]!, turnsBack: turns };
  const review = new GameReview(table, verdicts, point);
  table.begin(review);
  review.tryAgain();
  return review;
}

/** Judges the player's attempts at a better move. It lasts while the table is at the turning point, or one turn on. */
export class GameReview implements Reviewing {
  readonly name = 'reviewing';
  readonly point: TurningPoint;

  readonly #table: Table;
  readonly #verdicts: Verdicts;
  #showsAnswer = false;
  #hasAttempted = false;
  /** The verdict on the attempt that is on the table, once there is one. */
  #judgement?: Judgement;

  constructor(table: Table, verdicts: Verdicts, point: TurningPoint) {
    this.#table = table;
    this.#verdicts = verdicts;
    this.point = point;
  }

  get notice(): Notice {
    return { ...this.#remark, actions: this.#actions, close: () => this.#table.takeOver() };
  }

  follow(): void {
    const table = this.#table;
    const attempt = this.#attempt;
    this.#judgement = undefined;
    if (attempt) table.reportIfFails(this.#judge(attempt));
    else if (table.session!.game.state === this.point.state) this.#markMove();
    else table.takeOver();
  }

  /** Goes back to the turning point, and puts the question again. */
  tryAgain(): void {
    const table = this.#table;
    table.changeUnless(table.signal, () => {
      if (this.#attempt) table.undo('player');
      table.notices.clear();
      table.notices.announce(inWords(this.#remark));
      this.#markMove();
    });
  }

  showAnswer(): void {
    this.#showsAnswer = true;
    this.tryAgain();
  }

  /** The turn on the table, if it was played from the turning point. */
  get #attempt(): Turn | undefined {
    const turn = this.#table.session?.done.at(-1);
    return turn?.states[0] === this.point.state ? turn : undefined;
  }

  get #remark(): Remark {
    const { words } = this.#table;
    const { finding, state, played, better } = this.point;
    if (this.#judgement) return attemptRemark(words, this.#judgement);
    if (this.#attempt) return { text: words.say('attempt-checking') };
    if (this.#showsAnswer) return answerRemark(words, finding, state, better);
    return findingRemark(words, finding, state, played);
  }

  get #actions(): NoticeAction[] {
    if (this.#judgement) return AFTER_ATTEMPT[this.#judgement.verdict];
    if (this.#attempt) return ['try-again'];
    if (this.#showsAnswer) return ['play-on', 'watch'];
    return isExact(this.point.finding) || this.#hasAttempted
      ? ['show-answer']
      : ['show-answer', 'review-longer'];
  }

  #markMove(): void {
    const { finding, state, played, better } = this.point;
    const mistake = isExact(finding) ? { ...moveHighlights(state, played), isMistake: true } : undefined;
    this.#table.notices.highlights = this.#showsAnswer ? moveHighlights(state, better) : mistake;
  }

  async #judge(attempt: Turn): Promise<void> {
    const table = this.#table;
    const { signal } = table;
    this.#hasAttempted = true;
    const judgement = await (this.#provedBefore(attempt) ??
      this.#verdicts.current(table.session!, { timeLimit: ATTEMPT_MS, signal }));
    table.changeUnless(signal, () => {
      this.#judgement = judgement;
      if (table.activity === this) table.notices.announce(inWords(this.#remark));
    });
  }

  /** What the review proved is not searched for again, since a shorter search might not find it. */
  #provedBefore({ steps }: Turn): Judgement | undefined {
    const { move } = steps[0]!;
    const { finding, played, better } = this.point;
    if (move === played && isExact(finding)) {
      return { verdict: 'unwinnable', code: finding.code!, params: finding.params! };
    }
    // Cards that bank themselves never cost a win.
    const isBetterMove = move === better && steps.slice(1).every(({ automatic }) => automatic);
    return isBetterMove ? { verdict: 'winnable' } : undefined;
  }
}
