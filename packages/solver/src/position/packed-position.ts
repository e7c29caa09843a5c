import {
  type Card,
  classicSettings,
  covers,
  hasPassAfter,
  type Rules,
  safeBankingScope,
  type Scope,
  type State,
} from '@napoleon-solitaire/engine';
import { countBits } from '../support/integers.ts';
import {
  ALL_CARDS,
  bitOf,
  type CardCode,
  type CardSet,
  CODE_COUNT,
  codeOf,
  colorIn,
  encode,
  FACE_DOWN,
  POOL_MARK,
} from './card-codes.ts';
import {
  FIRST_COLUMN_FIELD,
  FOUNDATIONS,
  loadOf,
  moveFrom,
  NO_MOVE,
  ONE_DRAW,
  type PackedMove,
  PASSES_LEFT_FIELD,
  POOL,
  sourceOf,
  SPARE_FIELD,
  STOCK_FIELD,
  targetOf,
  WASTE_FIELD,
  withTarget,
} from './packed-move.ts';
import { pairIndex, type RuleTables, tablesFor } from './rule-tables.ts';
import { findSpareCards } from './safe-banking.ts';
import { EMPTY_COLUMN, EMPTY_STOCK, EMPTY_WASTE, type Stack, StackTree } from './stack-tree.ts';

/** Pruning rule: passes are not counted. Assumes that every pass is played by the same rules as the last. */
const uncountedPassesScope: Scope = { ...classicSettings, passes: ['unlimited'] };

/** Fits in a field, and is more than any search can use up. */
const PLENTY_OF_PASSES = 1e9;

/** A position as a few integers, changed in place. A search saves and restores it by copying them. */
export class PackedPosition {
  readonly rules: Rules;
  readonly tables: RuleTables;
  readonly stacks = new StackTree();
  /** Laid out as packed-move.ts says. The field of the stock, the waste or a column holds its stack. */
  readonly fields: Int32Array;
  /**
   * The field after the last column. From here on each deck has two sets of banked cards, black then red. The
   * first two hold the tallest foundation of each suit, and the last two the lowest.
   */
  readonly columnsEnd: number;
  /** While set, collects each single draw and transfer that is played. */
  log: PackedMove[] | undefined = undefined;
  readonly #banksSafeCards: boolean;
  readonly #countsPasses: boolean;

  constructor(rules: Rules, { columns, foundations, waste, stock, pass }: State) {
    this.rules = rules;
    this.tables = tablesFor(rules);
    this.#banksSafeCards = covers(safeBankingScope, rules);
    this.#countsPasses = !covers(uncountedPassesScope, rules);
    this.columnsEnd = FIRST_COLUMN_FIELD + columns.length;
    const fields = (this.fields = new Int32Array(this.columnsEnd + 2 * rules.decks));
    fields[PASSES_LEFT_FIELD] = hasPassAfter(rules, pass + PLENTY_OF_PASSES)
      ? PLENTY_OF_PASSES
      : Number(rules.passes) - pass;
    fields[STOCK_FIELD] = this.#stackOf(EMPTY_STOCK, stock);
    fields[WASTE_FIELD] = this.#stackOf(EMPTY_WASTE, waste);
    columns.forEach(({ cards, hidden }, column) => {
      fields[FIRST_COLUMN_FIELD + column] = this.#stackOf(EMPTY_COLUMN, cards, hidden);
    });
    foundations.forEach((height, slot) => {
      // Rank 0 counts as banked, so that an Ace follows it like any other card.
      const rankZero = codeOf(Math.floor(slot / rules.decks), 0);
      const ranks = (2 << height) - 1;
      fields[this.columnsEnd + 2 * (slot % rules.decks) + colorIn(rankZero)]! |= ranks * bitOf(rankZero);
    });
    this.#updateSpareCards();
  }

  /** Takes on the cards of another position of the same game. */
  copy({ fields, stacks }: PackedPosition): void {
    this.fields.set(fields);
    for (let field = STOCK_FIELD; field < this.columnsEnd; field++)
      this.fields[field] = this.stacks.copy(stacks, fields[field]!);
  }

  top(field: number): CardCode {
    return this.stacks.top(this.fields[field]!);
  }

  size(field: number): number {
    return this.stacks.size(this.fields[field]!);
  }

  /** How many cards the stock and the waste hold. */
  get undealt(): number {
    return this.size(STOCK_FIELD) + this.size(WASTE_FIELD);
  }

  /** How many cards the foundations hold. */
  get banked(): number {
    const { fields } = this;
    let count = 0;
    for (let field = this.columnsEnd; field < fields.length; field++)
      count += countBits(fields[field]! & ALL_CARDS);
    return count;
  }

  /** How many cards lie face down in the columns. */
  get faceDown(): number {
    const { fields, stacks } = this;
    let count = 0;
    for (let field = FIRST_COLUMN_FIELD; field < this.columnsEnd; field++) {
      for (let stack = fields[field]!; stack !== EMPTY_COLUMN; stack = stacks.under(stack)) {
        if (stacks.top(stack) >= FACE_DOWN) count++;
      }
    }
    return count;
  }

  get isWon(): boolean {
    return (this.fullyBanked(0) & this.fullyBanked(1) & ALL_CARDS) === ALL_CARDS;
  }

  get canDraw(): boolean {
    return this.size(STOCK_FIELD) > 0 || (this.size(WASTE_FIELD) > 0 && this.fields[PASSES_LEFT_FIELD]! > 0);
  }

  /** Whether a column that is emptied now is filled at once. */
  get refillsSpaces(): boolean {
    return this.rules.spaces === 'auto' && this.undealt > 0;
  }

  /** The cards of a colour whose every copy is banked. */
  fullyBanked(color: number): CardSet {
    return this.fields[this.fields.length - 2 + color]!;
  }

  /** The cards of a colour that a foundation would take. */
  wanted(color: number): CardSet {
    const { fields } = this;
    let set = 0;
    for (let field = this.columnsEnd + color; field < fields.length; field += 2) {
      set |= (fields[field]! << 1) & ~fields[field]!;
    }
    return set & ALL_CARDS;
  }

  /** Whether a column's top card is built on a host, or is alone in a space that it could enter again. */
  isPlaced(column: Stack): boolean {
    const { stacks, tables } = this;
    const card = stacks.top(column);
    const host = stacks.top(stacks.under(column));
    if (!host) return tables.fillsSpace[card] === 1;
    return host < FACE_DOWN && tables.builds[pairIndex(card, host)] === 1;
  }

  /** A column without the cards on its top that are placed. */
  skeletonOf(column: Stack): Stack {
    const { stacks } = this;
    while (stacks.top(column) === POOL_MARK || this.isPlaced(column)) column = stacks.under(column);
    return column;
  }

  /** Whether a foundation waits for the card, and no card needs it as a host. */
  isSpare(card: CardCode): boolean {
    return (this.fields[SPARE_FIELD + colorIn(card)]! & bitOf(card)) !== 0;
  }

  /** Whether a pile's top card is spare, and can go without changing what the stock gives later. */
  isSafeToBank(field: number): boolean {
    if (!this.isSpare(this.top(field))) return false;
    if (field !== WASTE_FIELD) return !this.refillsSpaces || this.size(field) > 1;
    if (this.undealt === 1) return true;
    const regroupsNextPass = this.rules.draw > 1 && this.fields[PASSES_LEFT_FIELD]! > 0;
    return !this.refillsSpaces && !regroupsNextPass;
  }

  /**
   * Fills `copies`, by card code, with how many copies of each card are in no pile. In a hint those are the
   * cards that blanks stand for, and in the loose game they are the pool.
   */
  countMissingCards(copies: Int8Array): Int8Array {
    const { fields, columnsEnd, stacks } = this;
    for (let card = 0; card < CODE_COUNT; card++) {
      copies[card] = 0;
      for (let field = columnsEnd + colorIn(card); field < fields.length; field += 2) {
        if (~fields[field]! & ALL_CARDS & bitOf(card)) copies[card]!++;
      }
    }
    for (let field = STOCK_FIELD; field < columnsEnd; field++) {
      for (let stack = fields[field]!; stacks.size(stack); stack = stacks.under(stack)) {
        const card = stacks.top(stack) % FACE_DOWN;
        if (copies[card]) copies[card]--;
      }
    }
    return copies;
  }

  /** Plays a move, and then banks all that is safe. */
  play(move: PackedMove): void {
    for (; move >= ONE_DRAW; move -= ONE_DRAW) {
      this.log?.push(ONE_DRAW);
      this.draw();
    }
    if (move) this.transfer(move);
    for (let safe; (safe = this.#safeBankingMove());) this.transfer(safe);
  }

  draw(): void {
    if (this.size(STOCK_FIELD)) return this.#turnCards(STOCK_FIELD, WASTE_FIELD, this.rules.draw);
    this.turnWasteOver();
    if (this.#countsPasses) this.fields[PASSES_LEFT_FIELD]!--;
  }

  /** Puts the whole waste back on the stock. */
  turnWasteOver(): void {
    this.#turnCards(WASTE_FIELD, STOCK_FIELD, this.size(WASTE_FIELD));
  }

  /** Plays a move that has no draws in it. */
  transfer(move: PackedMove): void {
    this.log?.push(move);
    const from = sourceOf(move);
    if (from === POOL) this.#bank(loadOf(move));
    else if (from === FOUNDATIONS) this.#takeBack(loadOf(move), targetOf(move));
    else this.#moveCards(from, targetOf(move), loadOf(move));
  }

  #stackOf(root: Stack, cards: readonly Card[], hidden = 0): Stack {
    return cards.reduce(
      (stack, card, at) => this.stacks.add(stack, encode(card) + (at < hidden ? FACE_DOWN : 0)),
      root,
    );
  }

  /** Banks the first safe card, in the engine's order. */
  #safeBankingMove(): PackedMove {
    const { fields, stacks, columnsEnd } = this;
    for (let field = FIRST_COLUMN_FIELD; field < columnsEnd; field++) {
      // This runs after every move, and the first test alone rules out nearly every column.
      if (!this.isSpare(stacks.top(fields[field]!))) continue;
      if (this.isSafeToBank(field)) return withTarget(moveFrom(field, 1), FOUNDATIONS);
    }
    return this.isSafeToBank(WASTE_FIELD) ? withTarget(moveFrom(WASTE_FIELD, 1), FOUNDATIONS) : NO_MOVE;
  }

  #moveCards(from: number, to: number, count: number): void {
    const { fields, stacks } = this;
    if (to === FOUNDATIONS) this.#bank(this.top(from));
    else if (to !== POOL) fields[to] = stacks.addRun(fields[to]!, fields[from]!, count);
    fields[from] = stacks.remove(fields[from]!, count);
    if (fields[from] === EMPTY_COLUMN && this.refillsSpaces) {
      if (fields[WASTE_FIELD] === EMPTY_WASTE) this.draw();
      this.#turnCards(WASTE_FIELD, from, 1);
    }
  }

  /** Moves up to so many cards one by one, which reverses them. */
  #turnCards(from: number, to: number, count: number): void {
    const { fields, stacks } = this;
    for (; count && this.size(from); count--) {
      fields[to] = stacks.add(fields[to]!, this.top(from));
      fields[from] = stacks.under(fields[from]!);
    }
  }

  #bank(card: CardCode): void {
    let field = this.columnsEnd + colorIn(card);
    while (this.fields[field]! & bitOf(card)) field += 2;
    this.#toggleBanked(field, card);
  }

  #takeBack(card: CardCode, to: number): void {
    const { fields } = this;
    let field = fields.length - 2 + colorIn(card);
    while (!(fields[field]! & bitOf(card))) field -= 2;
    this.#toggleBanked(field, card);
    if (to !== POOL) fields[to] = this.stacks.add(fields[to]!, card);
  }

  #toggleBanked(field: number, card: CardCode): void {
    this.fields[field]! ^= bitOf(card);
    // Only the lowest foundations decide what is spare.
    if (field >= this.fields.length - 2) this.#updateSpareCards();
  }

  /** Where safe banking is off, no card is ever spare. */
  #updateSpareCards(): void {
    if (!this.#banksSafeCards) return;
    findSpareCards(this.rules, this.tables, this.fullyBanked(0), this.fullyBanked(1), this.fields);
  }
}
