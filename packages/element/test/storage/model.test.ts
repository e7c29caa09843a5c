// Random use of several tabs, checked at every step against a plain account of what the player should find.
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { seeded } from '../../../engine/test/arbitraries.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { openTab } from './tabs.ts';

const TABS = 3;

/** Games are known by their deals, and every move is a draw. */
class Account {
  saved;
  /** For each tab, the game that it shows in place of the saved one. */
  others = new Map();
  outcomes = new Map();

  shownIn(tab) {
    return this.others.get(tab) ?? this.saved;
  }

  asksIn(tab) {
    return this.others.has(tab) && !!this.saved?.begun;
  }

  save(game) {
    const replaced = this.saved;
    if (replaced?.deal !== game.deal && replaced?.begun) this.outcomes.set(replaced.deal, 'lost');
    if (game.begun && !this.outcomes.has(game.deal)) this.outcomes.set(game.deal, 'playing');
    this.saved = game;
  }

  /** Saves the tab's game, unless that would lose another. A link that has only been looked at is left alone. */
  settle(tab, { replace = false } = {}) {
    const game = this.shownIn(tab);
    if (!replace && (this.asksIn(tab) || (game.linked && !game.begun))) return;
    this.others.delete(tab);
    this.save({ ...game, linked: false });
  }
}

const newGame = (deal, more = {}) => ({ deal, moves: 0, begun: false, ...more });

class Browser {
  account = new Account();
  tabs = [];
  file;
  nextDeal = 1;

  reload(at, attributes = {}) {
    if (this.tabs[at]) this.hide(at);
    this.tabs[at] = openTab(attributes);
    this.account.others.delete(at);
    this.account.saved ??= newGame(this.tabs[at].deal());
  }

  followLink(at) {
    const deal = String(this.nextDeal++);
    this.reload(at, { deal });
    this.account.others.set(at, newGame(deal, { linked: true }));
  }

  followOwnLink(at) {
    this.hide(at);
    const { deal, moves } = this.account.saved;
    this.reload(at, { deal, moves: 's '.repeat(moves) });
  }

  hide(at) {
    this.tabs[at].hide();
    this.account.settle(at);
  }

  draw(at) {
    this.tabs[at].play('s');
    const game = this.account.shownIn(at);
    Object.assign(game, { moves: game.moves + 1, begun: true });
    this.account.settle(at);
  }

  undo(at) {
    const game = this.account.shownIn(at);
    expect(this.tabs[at].commands.undo()).toBe(game.moves > 0);
    if (!game.moves) return;
    game.moves--;
    this.account.settle(at);
  }

  newGame(at) {
    const { account } = this;
    const { commands, dealer, core } = this.tabs[at];
    core.catchUp();
    expect(dealer.newGameLosesPlay()).toBe(account.shownIn(at).begun);
    account.settle(at);
    commands.newGame();
    const game = newGame(this.tabs[at].deal());
    if (!account.others.has(at)) return account.save(game);
    account.others.set(at, game);
    account.settle(at);
  }

  resumeSaved(at) {
    if (!this.look(at)) return;
    this.tabs[at].press('resume-saved');
    this.account.others.delete(at);
  }

  replaceSaved(at) {
    if (!this.look(at)) return;
    this.tabs[at].press('replace-saved');
    this.account.settle(at, { replace: true });
  }

  export(at) {
    const text = this.tabs[at].playerData.exportText();
    this.account.settle(at);
    this.file = { text, game: { ...this.account.saved } };
  }

  async import(at) {
    if (!this.file) return;
    await this.tabs[at].import(this.file.text);
    this.account.others.delete(at);
    this.account.save({ ...this.file.game });
  }

  /** Brings a tab to the front, checks all that it shows, and tells whether it asks which game to keep. */
  look(at) {
    const { account } = this;
    const tab = this.tabs[at];
    tab.show();
    const { deal, moves } = account.shownIn(at);
    expect({
      deal: tab.deal(),
      moves: tab.core.session.game.moveCount,
      asks: tab.asksWhichToKeep(),
      outcomes: tab.outcomes().sort(),
      played: tab.statistics().all.played,
    }).toEqual({
      deal,
      moves,
      asks: account.asksIn(at),
      outcomes: [...account.outcomes.values()].sort(),
      played: account.outcomes.size,
    });
    return account.asksIn(at);
  }
}

const ACTIONS =
  'draw draw draw undo look hide reload followLink followOwnLink newGame resumeSaved replaceSaved export import';

it('loses no game and miscounts none, however tabs, links, reloads and imports are mixed', async () => {
  const step = fc.tuple(fc.constantFrom(...ACTIONS.split(' ')), fc.nat(TABS - 1));
  const property = fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
    useEmptyStorage();
    const browser = new Browser();
    for (let at = 0; at < TABS; at++) browser.reload(at);
    for (const [action, at] of steps) await browser[action](at);
    for (let at = 0; at < TABS; at++) browser.look(at);
  });
  await fc.assert(property, seeded(150));
});
