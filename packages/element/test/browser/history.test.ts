import { expect } from '@open-wc/testing';
import { dailyDeal } from '../../../../dist/daily.js';
import { overview } from '../../../../dist/history.js';
import { at, ending, freshKey, open, until } from './table.ts';

const WIN = `auto-bank="off" ${ending('columns: KH QH JH; stock: -')}`;
const LOSS = `auto-bank="off" ${ending('columns: JH KH; stock: QH')}`;

let key;
const saved = (attributes = '') => open(`storage-key="${key}" ${attributes}`);
const play = ({ element }, moves) => moves.split(' ').forEach((move) => element.play(move));
const refusal = (promise) => promise.then(expect.fail, (error) => error);
const entryOf = async ({ element }, deal) => (await element.history()).find((game) => game.deal === deal);

/** Deal 1 is given up after two moves, and deal 2 is in progress. */
async function afterTwoGames() {
  const table = await saved('deal="1"');
  play(table, 's 11-f');
  table.element.newGame({ deal: 2 });
  play(table, 's');
  return table;
}

beforeEach(() => (key = freshKey()));
afterEach(() => localStorage.clear());

describe('history()', () => {
  it('lists the games of the table’s rules in which a move was made, newest first', async () => {
    const before = Date.now();
    const table = await afterTwoGames();
    play(await saved('variant="klondike"'), 's');
    await saved('deal="3"');
    const games = await table.element.history();
    expect(games.map(({ deal, outcome, moveCount, score }) => [deal, outcome, moveCount, score])).to.eql([
      ['2', 'playing', 1, 0],
      ['1', 'lost', 2, 1],
    ]);
    expect(games[1]).to.have.all.keys('id', 'deal', 'outcome', 'at', 'moveCount', 'time', 'score');
    expect(games[1].at).to.be.within(before, Date.now());
    expect(games[0].id).to.equal(table.element.snapshot().id);
  });

  it('keeps more games in progress than are recent, and each can be resumed', async () => {
    const table = await saved();
    for (let deal = 1; deal <= 13; deal++) {
      table.element.deal = deal;
      play(table, 's');
    }
    const games = await table.element.history();
    expect(games.map(({ outcome }) => outcome)).to.eql(Array(13).fill('playing'));
    await table.element.openGame((await entryOf(table, '1')).id);
    play(table, 's');
    expect([table.game.deal, (await saved()).moves]).to.eql(['1', 's s']);
    expect(await table.element.statistics()).to.include({ played: 13 });
  });

  it('rejects while an attribute is wrong', async () => {
    expect(await refusal((await saved('deal="x"')).element.history())).to.include({ code: 'bad-deal' });
  });
});

describe('openGame()', () => {
  it('opens an ended game to step through, and changes no game', async () => {
    const table = await afterTwoGames();
    const lost = await entryOf(table, '1');
    await table.element.openGame(lost.id);
    expect([table.game.deal, table.moves]).to.eql(['1', 's 11-f']);
    await table.press('back', 'back', 'step');
    expect(table.moves).to.equal('s');
    expect([await entryOf(table, '1'), (await table.element.history()).length]).to.eql([lost, 2]);
    expect((await saved()).game.deal).to.equal('2');
    await table.press('menu', 'leave-daily');
    expect([table.game.deal, table.moves, table.heard('end').length]).to.eql(['2', 's', 1]);
  });

  it('rejects an id that is unknown, or of other rules, and leaves the table alone', async () => {
    const other = await saved('variant="klondike"');
    play(other, 's');
    const { id } = other.element.snapshot();
    other.element.newGame();
    const table = await afterTwoGames();
    for (const bad of [id, 'nothing', '', undefined, 7, {}]) {
      const error = await refusal(table.element.openGame(bad));
      expect([error instanceof Error, error.code], String(bad)).to.eql([true, 'unknown-game']);
    }
    expect([table.game.deal, table.moves]).to.eql(['2', 's']);
  });
});

describe('a win at the page’s own start', () => {
  for (const [name, again] of Object.entries({
    Restart: ({ element }) => element.restart(),
    'Deal it again': async (table) => {
      await table.press('menu', 'history', 'deal-again');
      await until(() => table.heard('start').length > 1);
    },
  })) {
    it(`does not come back by itself after ${name}`, async () => {
      // An earlier game, so that the table looks for one of its start.
      play(await saved('deal="1"'), 's');
      const table = await saved(WIN);
      play(table, '1-f 1-f 1-f');
      await again(table);
      // By the second answer, whatever the table looked up unasked has come too.
      await table.element.history();
      await table.element.history();
      expect([table.moves, table.message]).to.eql(['', '']);
    });
  }
});

describe('statistics()', () => {
  it('gives every figure, and again without undo or hints', async () => {
    const table = await saved(WIN);
    play(table, '1-f 1-f 1-f');
    const { time } = table.element;
    const once = { played: 1, won: 1, streak: 1, bestStreak: 1, bestTime: time, fewestMoves: 3 };
    expect(await table.element.statistics()).to.include({ ...once, dailyStreak: 0, bestDailyStreak: 0 });
    table.element.restart();
    play(table, '1-f 1-f 1-f');
    const { unaided, ...all } = await table.element.statistics();
    expect(all).to.include({ played: 2, won: 2, streak: 2, bestStreak: 2 });
    expect(unaided).to.include({ ...once, streak: 0 });
  });

  it('is matched by overview(), which covers every game under the key', async () => {
    const table = await afterTwoGames();
    play(await saved('variant="klondike" passes="3"'), 's');
    const entries = await overview(key);
    expect(entries.map(({ attributes, played, inProgress }) => [attributes, played, inProgress])).to.eql([
      [{ variant: 'klondike', passes: '3' }, 1, 1],
      [{ variant: 'napoleons-shoulder' }, 2, 1],
    ]);
    expect(entries[1]).to.deep.include(await table.element.statistics());
    expect(await overview(freshKey())).to.eql([]);
  });
});

describe('settings', () => {
  it('are the player’s choices over the attributes, and cannot be written', async () => {
    const table = await saved('theme="light" four-color scoring="vegas"');
    const { element } = table;
    expect(element.settings).to.include({ theme: 'light', fourColor: true, scoring: 'vegas', sound: false });
    element.openPanel('settings');
    await table.dialog();
    Object.assign(table.find('[part=scoring] select'), { value: 'none' }).dispatchEvent(new Event('change'));
    expect([element.settings.scoring, element.score]).to.eql(['none', undefined]);
    expect(() => (element.settings.theme = 'dark')).to.throw(TypeError);
    expect(() => (element.settings = {})).to.throw(TypeError);
  });
});

describe('openPanel()', () => {
  for (const [name, title] of Object.entries({
    rules: "Napoleon's Shoulder",
    history: 'History',
    statistics: 'Statistics',
    daily: 'Daily calendar',
    settings: 'Settings',
    help: 'Keys',
  })) {
    it(`opens ${name} at a table with no controls, with or without a key`, async () => {
      for (const table of [await saved('controls="none"'), await open('controls="none"')]) {
        table.element.openPanel(name);
        await until(() => table.find('dialog[open]') && !table.find('[aria-busy]'));
        expect(table.text('dialog h2')).to.equal(title);
        await table.press('close');
      }
    });
  }

  it('throws for any other name', async () => {
    const { element } = await open();
    for (const name of ['menu', 'constructor', '', undefined])
      expect(() => element.openPanel(name), String(name))
        .to.throw(Error)
        .with.property('code');
  });
});

describe('the score', () => {
  const START = `variant="klondike" draw="1" auto-bank="off" ${at('columns: #9C AS | 8H; waste: 7S; stock: ...')}`;

  for (const [scoring, scores] of Object.entries({
    cards: [0, 1, 1, 1],
    standard: [0, 15, 20, 15],
    vegas: [-52, -47, -47, -47],
    none: Array(4).fill(undefined),
  })) {
    it(`counts ${scoring}, in the property and in the bar`, async () => {
      const table = await open(`${START} scoring="${scoring}"`);
      const { element } = table;
      const seen = [];
      for (const act of [
        () => {},
        () => play(table, '1-f'),
        () => play(table, 'w-2'),
        () => element.undo(),
      ]) {
        act();
        await table.settle();
        seen.push(element.score);
        expect(table.text('[part=score] b')).to.equal(String(element.score ?? ''));
      }
      expect(seen).to.eql(scores);
    });
  }

  it('follows a change of scoring, in the history too, and keeps the game', async () => {
    const table = await afterTwoGames();
    table.element.scoring = 'vegas';
    expect([table.moves, table.element.score, (await entryOf(table, '1')).score]).to.eql(['s', -104, -99]);
  });
});

describe('solitaire-end', () => {
  const ends = (table) => table.heard('end').map(({ outcome }) => outcome);

  it('gives the entry of history(), once for a win, and bubbles', async () => {
    const table = await saved(WIN);
    const heard = [];
    table.element.parentNode.addEventListener('solitaire-end', ({ detail }) => heard.push(detail));
    play(table, '1-f 1-f 1-f');
    table.element.undo();
    table.element.redo();
    expect(heard).to.eql(await table.element.history());
    expect(heard[0]).to.include({ outcome: 'won', moveCount: 3, score: 52 });
    expect(ends(await saved(WIN))).to.eql([]);
  });

  it('needs no key, and is not for a deal that was never touched', async () => {
    const table = await open();
    table.element.newGame();
    play(table, 's');
    table.element.newGame();
    expect(ends(table)).to.eql(['lost']);
  });

  it('waits until a game that is over is given up, unless undo is forbidden', async () => {
    const table = await open(LOSS);
    play(table, 's w-1');
    await until(() => table.heard('stuck').length);
    expect(ends(table)).to.eql([]);
    table.element.newGame({ deal: 1 });
    const strict = await open(`${LOSS} forbid="undo"`);
    play(strict, 's w-1');
    await until(() => strict.heard('stuck').length);
    expect([ends(table), ends(strict)]).to.eql([['lost'], ['lost']]);
  });
});

describe('a dated daily', () => {
  for (const [word, winnable] of [
    ['daily', false],
    ['daily-winnable', true],
  ]) {
    it(`deals for ${word} what a server is told, and is known by its date`, async () => {
      const table = await saved(`deal="${word}:2026-12-26"`);
      await until(() => table.game);
      const deal = await dailyDeal({ date: '2026-12-26', winnable });
      expect([table.game.deal, deal]).to.eql([deal, winnable ? '50000417' : '20261226']);
      play(table, 's');
      expect((await table.element.history())[0]).to.include({ deal, daily: '2026-12-26' });
      const again = await saved(`deal="${word}:2026-12-26"`);
      await until(() => again.game);
      expect(again.moves).to.equal('s');
    });
  }

  it('waits in progress after New game', async () => {
    const table = await saved('deal="daily:2026-12-26"');
    play(table, 's');
    table.element.newGame();
    expect([(await entryOf(table, '20261226')).outcome, table.heard('end')]).to.eql(['playing', []]);
  });

  it('must be a real date', async () => {
    const table = await open('deal="daily:2026-02-30"');
    await until(() => table.heard('error').length);
    expect([table.game, table.heard('error').map(({ code }) => code)]).to.eql([undefined, ['bad-date']]);
  });
});

describe('pageData', () => {
  it('goes out in the export, and comes back at an import', async () => {
    const table = await saved();
    table.element.pageData = { export: () => ({ badges: ['first'] }), import: expect.fail };
    const file = await table.exportText();
    key = freshKey();
    const other = await saved();
    const given = [];
    other.element.pageData = { export: expect.fail, import: (data) => void given.push(data) };
    await other.importText(file.slice(0, -9));
    expect(given).to.eql([]);
    await other.importText(file);
    expect(given).to.eql([{ badges: ['first'] }]);
  });
});
