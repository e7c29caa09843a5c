import type { State } from '@napoleon-solitaire/engine';
import { inWords, type Notice, type NoticeAction, type Remark } from '../notices/notice.ts';
import type { Turn } from '../game/session.ts';
import type { Highlights } from '../game/spot.ts';
import { moveHighlights } from './answers.ts';
import type { AdvisorCollaborators } from './collaborators.ts';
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
  readonly state: State;
  readonly played: string;
  readonly better: string;
  /** The turns to redo to reach the end of the game again. */
  readonly turnsBack: number;
}

/** Takes the table back to where a game went wrong, and judges the player's attempts at a better move. */
export class PostMortem {
  readonly #with: AdvisorCollaborators;
  readonly #verdicts: Verdicts;
  readonly #finding: Finding;
  readonly #point: TurningPoint;
  #showsAnswer = false;
  #hasAttempted = false;
  /** The verdict on the attempt that is on the table, once there is one. */
  #judgement?: Judgement;

  /** Undefined if a listener of the page's plays on while the table is going back. */
  static begin(
    collaborators: AdvisorCollaborators,
    verdicts: Verdicts,
    finding: Finding,
  ): PostMortem | undefined {
    const { controller } = collaborators;
    const session = controller.session!;
    const played = session.game.moves[finding.lastWinnable]!;
    const { turns, replay } = wayBackTo(session, finding.lastWinnable);
    // Playing throws the later turns away, which a longer search would need. So it is only for a known mistake.
    const [toPlay, toAdvise] = isExact(finding) ? [replay, []] : [[], replay];
    const steps = [() => controller.undo(turns), ...toPlay.map((move) => () => controller.play(move))];
    if (!steps.every((step) => controller.changeOnce(step))) return undefined;

    const { state } = session.game;
    const moves = [...toAdvise, ...finding.moves];
    verdicts.remember(state, { verdict: 'winnable', moves });
    const point = { state, played, better: moves[0]!, turnsBack: turns };
    return new PostMortem(collaborators, verdicts, structuredClone(finding), point);
  }

  private constructor(
    collaborators: AdvisorCollaborators,
    verdicts: Verdicts,
    finding: Finding,
    point: TurningPoint,
  ) {
    this.#with = collaborators;
    this.#verdicts = verdicts;
    this.#finding = finding;
    this.#point = point;
  }

  /** True once the player is neither at the turning point nor one turn on from it. */
  get isOver(): boolean {
    return !this.#isAtPoint && !this.#attempt;
  }

  get turnsBack(): number {
    return this.#point.turnsBack;
  }

  get highlights(): Highlights | undefined {
    const { state, played, better } = this.#point;
    if (!this.#isAtPoint) return undefined;
    if (this.#showsAnswer) return moveHighlights(state, better);
    return isExact(this.#finding) ? { ...moveHighlights(state, played), isMistake: true } : undefined;
  }

  get notice(): Notice {
    return { ...this.#remark, actions: this.#actions, topic: 'review' };
  }

  /** Judges the attempt that has just been made, if one has. The signal ends at the next change of position. */
  async positionChanged(signal: AbortSignal): Promise<void> {
    this.#judgement = undefined;
    const attempt = this.#attempt;
    if (!attempt) return;
    this.#hasAttempted = true;
    const judgement = await this.#judge(attempt, signal);
    if (signal.aborted) return;
    this.#judgement = judgement;
    this.announce();
  }

  announce(): void {
    this.#with.announcer.say(inWords(this.#remark));
  }

  tryAgain(): void {
    if (this.#attempt) this.#with.controller.undo();
    if (this.#isAtPoint) this.announce();
  }

  showAnswer(): void {
    this.#showsAnswer = true;
    this.tryAgain();
  }

  get #isAtPoint(): boolean {
    return this.#with.controller.session?.game.state === this.#point.state;
  }

  /** The turn on the table, if it was played from the turning point. */
  get #attempt(): Turn | undefined {
    const turn = this.#with.controller.session?.done.at(-1);
    return turn?.states[0] === this.#point.state ? turn : undefined;
  }

  get #remark(): Remark {
    const { words } = this.#with.config;
    const { state, played, better } = this.#point;
    if (this.#judgement) return attemptRemark(words, this.#judgement);
    if (this.#attempt) return { text: words.say('attempt-checking') };
    if (this.#showsAnswer) return answerRemark(words, this.#finding, state, better);
    return findingRemark(words, this.#finding, state, played);
  }

  get #actions(): NoticeAction[] {
    if (this.#judgement) return AFTER_ATTEMPT[this.#judgement.verdict];
    if (this.#attempt) return ['try-again'];
    if (this.#showsAnswer) return ['play-on', 'watch'];
    return isExact(this.#finding) || this.#hasAttempted ? ['show-answer'] : ['show-answer', 'review-longer'];
  }

  /** What the review proved is not searched for again, since a shorter search might not find it. */
  async #judge({ steps }: Turn, signal: AbortSignal): Promise<Judgement> {
    const { move } = steps[0]!;
    const { code, params } = this.#finding;
    if (move === this.#point.played && isExact(this.#finding)) {
      return { verdict: 'unwinnable', code: code!, params: params! };
    }
    // Cards that bank themselves never cost a win.
    const isBetterMove = move === this.#point.better && steps.slice(1).every(({ automatic }) => automatic);
    if (isBetterMove) return { verdict: 'winnable' };
    return this.#verdicts.current(this.#with.controller.session!, { timeLimit: ATTEMPT_MS, signal });
  }
}
