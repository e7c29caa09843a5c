import { rulesKey } from '@napoleon-solitaire/engine';
import type { Configuration } from '../config/configuration.ts';
import type { Announcer } from '../notices/announcer.ts';
import type { Controller } from '../play/controller.ts';
import type { SessionView } from '../game/session.ts';
import type { Annotations } from '../config/annotations.ts';
import type { Comments } from '../config/line.ts';
import { formatMark, type Mark } from '../config/marks.ts';

interface Collaborators {
  readonly config: Configuration;
  readonly announcer: Announcer;
  readonly controller: Controller;
}

/** Which of an author's annotations hold for the game on the table, which need not be the tag's any more. */
export class Commentary {
  readonly #with: Collaborators;
  /** The marks, and the position that was on the table when they were given. */
  #marked?: { readonly marks: string; readonly position?: string };

  constructor(collaborators: Collaborators) {
    this.#with = collaborators;
  }

  get #session(): SessionView | undefined {
    return this.#with.controller.session;
  }

  /** Absent while a game of other rules is on the table. */
  get annotations(): Annotations | undefined {
    const { annotations } = this.#with.config;
    const rules = this.#session?.start.rules;
    return rules && annotations && rulesKey(rules) === rulesKey(annotations.setup.rules)
      ? annotations
      : undefined;
  }

  /** A highlight stays with its card or pile. An arrow would mean another move in another position. */
  get marks(): readonly Mark[] {
    const { marks = [] } = this.annotations ?? {};
    if (!marks.length || this.#session!.game.position === this.#marked?.position) return marks;
    return marks.filter(({ kind }) => kind !== 'arrow');
  }

  /** The comments on the tag's moves, as far as the game has kept to them. */
  get comments(): Comments {
    const { annotations } = this;
    if (!annotations?.comments.size) return new Map();
    const { setup, comments } = annotations;
    const { start, line } = this.#session!;
    // With no deal named, the only comment is the one that stands first, and it is for any deal.
    const isNamed = /^\d/.test(setup.deal ?? '');
    if (isNamed && (start.deal !== setup.deal || start.position !== setup.position)) return new Map();
    const partsAt = setup.moves.findIndex((move, index) => move !== line[index]);
    return partsAt < 0 ? comments : new Map([...comments].filter(([count]) => count <= partsAt));
  }

  /** The comment on the position in play. */
  get comment(): string | undefined {
    return this.#session && this.comments.get(this.#session.game.moveCount);
  }

  announce(): void {
    const { comment } = this;
    if (comment) this.#with.announcer.add(comment);
  }

  /** Call when the attributes have been taken in. */
  configured(isNewGame: boolean): void {
    const marks = this.#with.config.annotations!.marks.map(formatMark).join();
    if (!isNewGame && marks === this.#marked?.marks) return;
    this.#marked = { marks, position: this.#session?.game.position };
  }
}
