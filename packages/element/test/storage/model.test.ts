// Random use of several tabs, checked at every step against a plain account of what the player should find.
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { seeded } from '../../../engine/test/arbitraries.ts';
import { ending } from '../core/table.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { closeAllTabs, openTab, settle } from './tabs.ts';

const TABS = 3;
const HOUR = 3_600_000;

/** The stock never runs out, so every move can be a draw. This position can be won by Finish at any point. */
const { position, ...RULES } = { ...ending('columns: KH QH; stock: JH'), passes: 'unlimited' };

class Browser {
  disk = useEmptyStorage();
  /** By id, each game in which a move was made: its `moves`, its `outcome`, and whether it is `deleted`. */
  games = new Map();
  /** The id of the game that a reload must show, where the account knows it. */
  last;
  tabs = [];
  file;
  nextDeal = 1;

  /** Brings a tab to the front, checks that it is up to date, and gives it with its game. */
  look(at) {
    const tab = this.tabs[at];
    tab.show();
    const game = this.games.get(tab.id());
    if (game?.outcome === 'playing') expect(tab.core.session.game.moveCount).toBe(game.moves);
    return { tab, game };
  }

  hide(at) {
    this.tabs[at].hide();
  }

  reload(at, link = {}) {
    this.tabs[at]?.hide();
    this.tabs[at]?.core.storage.open(undefined);
    this.tabs[at] = openTab({ ...RULES, ...link });
    if (!link.deal && this.last) expect(this.tabs[at].id()).toBe(this.last);
  }

  followLink(at) {
    this.reload(at, { position, deal: this.nextDeal++ });
  }

  play(at, move) {
    const { tab, game = { outcome: 'playing' } } = this.look(at);
    if (game.outcome !== 'playing' || move(tab.commands, tab.core) === false) return;
    const { moveCount, status } = tab.core.session.game;
    this.games.set(tab.id(), { moves: moveCount, outcome: status === 'won' ? 'won' : 'playing' });
    this.last = tab.id();
  }

  draw(at) {
    this.play(at, ({ play }) => play('s'));
  }

  undo(at) {
    this.play(at, ({ undo }) => undo());
  }

  win(at) {
    this.play(at, ({ finish }, { canFinish }) => canFinish && finish());
  }

  newGame(at) {
    const { tab, game } = this.look(at);
    if (game?.outcome === 'playing' && !tab.core.session.start.daily) game.outcome = 'lost';
    tab.commands.newGame({ deal: String(this.nextDeal++) });
    this.last = tab.id();
  }

  chooseDeal(at) {
    this.look(at).tab.dealer.choose({ position, deal: String(this.nextDeal++) });
    this.last = this.tabs[at].id();
  }

  async daily(at) {
    this.look(at).tab.press('daily');
    await settle();
    this.last = this.tabs[at].id();
  }

  /** Begins more games than `localStorage` keeps. */
  crowd(at) {
    for (let count = 0; count < 6; count++) {
      this.chooseDeal(at);
      this.draw(at);
    }
  }

  pick(choice, isWanted) {
    const ids = [...this.games].filter(([, game]) => !game.deleted && isWanted(game)).map(([id]) => id);
    return ids[choice % ids.length];
  }

  async resume(at, choice) {
    const id = this.pick(choice, ({ outcome }) => outcome === 'playing');
    if (!id) return;
    await this.tabs[at].open(id);
    expect(this.look(at).tab.id()).toBe((this.last = id));
  }

  async delete(at, choice) {
    const id = this.pick(choice, () => true);
    if (!id) return;
    await this.look(at).tab.delete(id);
    const game = this.games.get(id);
    Object.assign(game, { deleted: true, outcome: game.outcome === 'playing' ? 'lost' : game.outcome });
    this.last = undefined;
  }

  async export(at) {
    this.file = await this.tabs[at].export();
  }

  /** A file from this browser has nothing new, but it may bring back deleted games, and moves that were undone. */
  async import(at) {
    if (!this.file) return;
    await this.tabs[at].import(this.file);
    for (const { id, moveCount, outcome } of await this.tabs[at].entries()) {
      const game = this.games.get(id);
      const wasUndone = Object.values(JSON.parse(this.file).records).some(
        (theirs) => theirs.id === id && theirs.save?.undone + theirs.result.moves > game.moves,
      );
      if (game.outcome !== 'won' && (game.deleted || wasUndone))
        Object.assign(game, { moves: moveCount, outcome });
      game.deleted = false;
    }
    if (!this.games.has(this.last)) this.last = undefined;
  }

  moveClock(_at, choice) {
    vi.setSystemTime(Date.now() + [-30, -1, 1, 13, 30][choice % 5] * HOUR);
  }

  async restart() {
    await closeAllTabs();
    Object.assign(this.disk, { stepsLeft: Infinity, refuses: () => false });
    this.last = undefined;
    for (let at = 0; at < TABS; at++) this.reload(at);
  }

  /** The browser dies in the middle of something. The game that it touched is as it was before, or as it was meant to be. */
  async kill(at, choice) {
    const before = structuredClone(this.games);
    const id = this.look(at).tab.id();
    this.disk.stepsLeft = choice % 6;
    this[['draw', 'win', 'newGame', 'chooseDeal'][Math.floor(choice / 6) % 4]](at);
    await this.restart();
    const found = (await this.tabs[0].entries()).find((entry) => entry.id === id);
    const meant = this.games.get(id);
    if (found?.moveCount !== meant?.moves || found?.outcome !== meant?.outcome) this.games = before;
  }

  /** `localStorage` is full for a while, and then the browser is closed. */
  async fill(at, choice) {
    this.disk.refuses = () => true;
    for (const action of ['draw', ['draw', 'win', 'newGame', 'chooseDeal'][choice % 4], 'draw']) {
      this[action](at);
      await settle();
    }
    await this.restart();
  }

  async check(at) {
    const tab = this.tabs[at];
    const games = [...this.games.values()];
    const entries = (await tab.entries()).map(({ id, moveCount, outcome }) => [
      id,
      `${moveCount} ${outcome}`,
    ]);
    const kept = [...this.games]
      .filter(([, { deleted }]) => !deleted)
      .map(([id, { moves, outcome }]) => [id, `${moves} ${outcome}`]);
    expect(entries.sort()).toEqual(kept.sort());
    expect(await tab.statistics()).toMatchObject({
      played: games.length,
      won: games.filter(({ outcome }) => outcome === 'won').length,
    });
  }
}

const ACTIONS =
  'draw draw draw undo win look hide reload followLink newGame chooseDeal daily crowd resume delete export import moveClock kill fill';

it('loses no game and miscounts none, however tabs, links, imports, kills, full storage and the clock are mixed', async () => {
  const step = fc.tuple(fc.constantFrom(...ACTIONS.split(' ')), fc.nat(TABS - 1), fc.nat(23));
  const property = fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
    await closeAllTabs();
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-12-29T12:00') });
    const browser = new Browser();
    await browser.restart();
    for (const [action, at, choice] of steps) {
      vi.setSystemTime(Date.now() + 1000);
      await (action === 'reload' ? browser.reload(at) : browser[action](at, choice));
      await settle();
      await browser.check(at);
    }
  });
  await fc.assert(property, seeded(150));
});
