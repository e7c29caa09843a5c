import type { Rules, State } from '@napoleon-solitaire/engine';
import { classicSettings, covers, type Scope } from '@napoleon-solitaire/engine/internal';
import { knowsEveryMove, MoveGenerator } from '../moves/move-generator.ts';
import {
  type CardCode,
  CODE_COUNT,
  codeOf,
  FACE_DOWN,
  rankIn,
  SUIT_COUNT,
  suitIn,
} from '../position/card-codes.ts';
import {
  FIRST_COLUMN_FIELD,
  FOUNDATIONS,
  moveFrom,
  type PackedMove,
  POOL,
  withTarget,
} from '../position/packed-move.ts';
import { pairIndex } from '../position/rule-tables.ts';
import { lowestBit } from '../support/integers.ts';

/**
 * Proof: if the loose game is lost, so is the real one. Assumes that no rule tells one column from another,
 * that a host is one rank above its guest, that a card which may enter one space may enter any, and
 * that any run which can be carried could have been built. That last holds in either of these scopes.
 */
const looseGameScopes: readonly Scope[] = [
  { ...classicSettings, runs: ['none', 'built'] },
  { ...classicSettings, runs: ['suit'], build: ['suit', 'any'] },
];

/** Pruning rule: it is forgotten how far the stock is drawn. Assumes that draws can always reach any card. */
const forgottenDrawsScope: Scope = { ...classicSettings, passes: ['unlimited'], draw: [1] };

/** Spaces that fill themselves are beyond the loose game, until no card is left to fill them. */
export const allowsLooseGame = (rules: Rules, { stock, waste }: State): boolean =>
  knowsEveryMove(rules) &&
  looseGameScopes.some((scope) => covers(scope, rules)) &&
  (rules.spaces !== 'auto' || stock.length + waste.length === 0);

/**
 * The moves of an easier game with far fewer positions, for proving that the real one is lost. It forgets
 * where a card lies once it is built on a host, or is in a space that it could enter from any column. Such
 * cards leave the columns for a pool, and all that is asked is that there are hosts and spaces to go round.
 */
export class LooseMoves extends MoveGenerator {
  readonly #forgetsDraws = covers(forgottenDrawsScope, this.position.rules);
  /** The copies of each card that are in the pool. */
  readonly #pool = new Int8Array(CODE_COUNT);
  /** For each kind of host, how many are in the pool or top a column, less the pool's cards that need one. */
  readonly #freeHosts = new Int8Array(CODE_COUNT);
  /** The empty columns, less the pool's cards that have no host. */
  #freeSpaces = 0;
  #emptyColumn = 0;

  override play(move: PackedMove): void {
    this.position.play(move);
    if (this.#forgetsDraws) this.position.turnWasteOver();
  }

  protected listColumnMoves(): void {
    const { position } = this;
    this.#countRoom();
    for (let card = 0; card < CODE_COUNT; card++) {
      if (!this.#pool[card]) continue;
      const move = moveFrom(POOL, card);
      if (position.isSpare(card)) this.force(withTarget(move, FOUNDATIONS));
      if (this.#canUncover(card)) this.listBanking(card, move);
    }
    for (let field = FIRST_COLUMN_FIELD; field < position.columnsEnd; field++) {
      const card = position.top(field);
      if (!card) continue;
      const move = moveFrom(field, 1);
      if (this.#belongsInPool(card, field)) this.force(withTarget(move, POOL));
      if (this.#canUncover(card)) this.listBanking(card, move);
      if (this.#canLift(card)) this.listTargets(card, move, position.tables.fillsSpace[card] === 1);
    }
  }

  protected listTargets(card: CardCode, move: PackedMove, mayFillSpace: boolean): void {
    const hasSpace = mayFillSpace && this.#freeSpaces > 0;
    const spaceIsForgotten = this.position.tables.fillsSpace[card];
    const hasHost = this.#freeHosts[this.#kindNeededBy(card)]! > 0;
    if (hasHost || (hasSpace && spaceIsForgotten)) this.add(withTarget(move, POOL));
    if (hasSpace && !spaceIsForgotten) this.add(withTarget(move, this.#emptyColumn));
  }

  /** Whether a column's top card is built on a host, or is alone in a space that it could enter again. */
  #belongsInPool(card: CardCode, field: number): boolean {
    const { fields, stacks, tables } = this.position;
    const host = stacks.top(stacks.under(fields[field]!));
    if (!host) return tables.fillsSpace[card] === 1;
    return host < FACE_DOWN && tables.builds[pairIndex(card, host)] === 1;
  }

  /** Works out the pool, and the hosts and spaces that it leaves free. */
  #countRoom(): void {
    const { position } = this;
    const freeHosts = this.#freeHosts.fill(0);
    position.countMissingCards(this.#pool);
    for (let card = 0; card < CODE_COUNT; card++) {
      if (!this.#pool[card]) continue;
      freeHosts[this.#kindOf(card)]! += this.#pool[card]!;
      freeHosts[this.#kindNeededBy(card)]! -= this.#pool[card]!;
    }
    this.#freeSpaces = 0;
    for (let field = FIRST_COLUMN_FIELD; field < position.columnsEnd; field++) {
      if (position.size(field)) freeHosts[this.#kindOf(position.top(field))]!++;
      else {
        this.#freeSpaces++;
        this.#emptyColumn = field;
      }
    }
    for (let kind = 0; kind < CODE_COUNT; kind++) this.#freeSpaces += Math.min(0, freeHosts[kind]!);
  }

  /** Hosts of one rank that share guests are of one kind, which is named by its first card. */
  #kindOf(host: CardCode): CardCode {
    return codeOf(this.position.tables.suitGroup[suitIn(host)]!, rankIn(host));
  }

  #kindNeededBy(card: CardCode): CardCode {
    const hostSuit = lowestBit(this.position.tables.hostSuits[suitIn(card)]!);
    return this.#kindOf(codeOf(hostSuit, rankIn(card) + 1));
  }

  /** Whether the pool has room enough without this card as a host. */
  #canUncover(card: CardCode): boolean {
    return (
      this.#freeHosts[this.#kindOf(card)]! > 0 ||
      (this.#freeSpaces > 0 && this.position.tables.fillsSpace[card - 1] === 1)
    );
  }

  /** Whether the card can be uncovered, or be under a card that would travel with it. */
  #canLift(card: CardCode): boolean {
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const guest = codeOf(suit, rankIn(card) - 1);
      if (this.#pool[guest] && this.position.tables.carries[pairIndex(guest, card)]) return true;
    }
    return this.#canUncover(card);
  }
}
