import type { Announcer } from './announcer.ts';
import { inWords, type Notice, type NoticeAction, type Remark } from './notice.ts';

/** Notices that nobody posts or removes: they are worked out afresh from what is going on. */
export interface Ongoing {
  /** The game is won or lost, or a deal is being found. */
  readonly game?: Notice;
  /** A search, a watched line or a review is under way. */
  readonly activity?: Notice;
  /** What a puzzle says of the last move. The game's notice says the same. */
  readonly answer?: Remark;
  /** The author's comment on the position. The game's notice holds it too. */
  readonly comment?: string;
}

/**
 * Decides which notices are on show. A remark takes the place only of another remark, and lies beside any notice
 * that has buttons, so no message can take a button away. Nor can one hide a puzzle's answer or a comment.
 */
export class Notices {
  readonly #announcer: Announcer;
  readonly #changed: () => void;
  #remark?: Remark;
  #verdict?: Notice;
  #gameNoticeClosed = false;
  #foldedStorageText?: string;
  #storageInFront = false;

  constructor(announcer: Announcer, changed: () => void) {
    this.#announcer = announcer;
    this.#changed = changed;
  }

  get hasRemark(): boolean {
    return !!this.#remark;
  }

  /** Whether an answer with buttons is on show, other than a hint. */
  get hasVerdictButtons(): boolean {
    return !!this.#verdict && !this.#verdict.actions!.includes('show-plan');
  }

  /** Whether a remark or a verdict is on show. */
  get isSpeaking(): boolean {
    return !!(this.#remark ?? this.#verdict);
  }

  /** Whether the player has just asked to see the trouble with saving, which then hides the other notices. */
  get storageInFront(): boolean {
    return this.#storageInFront;
  }

  /** From top to bottom. The remark is first, so that the buttons below it stay put when it comes and goes. */
  visible(ongoing: Ongoing): Notice[] {
    const { game, activity } = ongoing;
    // The game's notice waits for a search, such as its own review, and then comes back.
    const ending = this.#gameNoticeClosed || activity ? undefined : game;
    const endingActions = ending?.actions ?? [];
    // A verdict speaks of the same thing as the end of the game, so it stands in for that notice, with its buttons.
    const verdict = this.#verdict && {
      ...this.#verdict,
      actions: [...new Set([...endingActions, ...this.#verdict.actions!])],
    };
    const others = [this.#remark, verdict, activity].filter((notice) => notice !== undefined);
    const showsEnding = endingActions.length ? !verdict : !others.length;
    const shown: Notice[] = ending && showsEnding ? [...others, ending] : others;
    // Beside a remark, any ending but a win shrinks to its buttons.
    const showsEndingsWords = ending && showsEnding && (!this.#remark || ending.tone === 'win');
    const aside = others.length && !showsEndingsWords ? this.#aside(ongoing) : undefined;
    // A refusal is the newer of the two, and so comes first.
    return aside ? shown.toSpliced(this.#isRefusing ? 1 : 0, 0, { ...aside, isAside: true }) : shown;
  }

  get #isRefusing(): boolean {
    return this.#remark?.tone === 'refusal';
  }

  /** What stays of the game's notice when others take its place. "Right" would seem to be said of a refused move. */
  #aside({ answer, comment }: Ongoing): Remark | undefined {
    if (answer && !(this.#isRefusing && answer.tone === 'good')) return answer;
    const text = answer?.detail ?? comment;
    return text ? { text } : undefined;
  }

  /** Lasts until the next remark, a tap on the felt or a change of position. */
  remark(remark: Remark): void {
    this.#remark = remark;
    this.#storageInFront = false;
    this.#announce(remark);
  }

  refuse(text: string): void {
    this.remark({ text, tone: 'refusal' });
  }

  /** The solver's answer. With buttons, it lasts until it is closed or the position changes. */
  showVerdict(verdict: Remark, actions: readonly NoticeAction[]): void {
    this.clear();
    if (!actions.length) return this.remark(verdict);
    this.#verdict = { ...verdict, actions, topic: 'verdict' };
    this.#announce(verdict);
  }

  dismissRemark(): void {
    if (!this.#remark) return;
    this.#remark = undefined;
    this.#changed();
  }

  dismissRefusal(): void {
    if (this.#isRefusing) this.dismissRemark();
  }

  /** Removes the remark and the verdict. */
  clear(): void {
    this.#remark = this.#verdict = undefined;
    this.#storageInFront = false;
    this.#changed();
  }

  closeGameNotice(): void {
    this.#gameNoticeClosed = true;
    this.#changed();
  }

  positionChanged(): void {
    this.#gameNoticeClosed = false;
    this.clear();
  }

  /** Trouble with saving cannot be closed, only folded into a small button. New trouble opens it again. */
  isFolded(storageNotice: Notice): boolean {
    return storageNotice.text === this.#foldedStorageText;
  }

  /** With undefined, it unfolds. */
  foldStorageNotice(storageNotice: Notice | undefined): void {
    this.#foldedStorageText = storageNotice?.text;
    this.#storageInFront = !storageNotice;
    this.#changed();
  }

  #announce(remark: Remark): void {
    this.#announcer.say(inWords(remark));
  }
}
