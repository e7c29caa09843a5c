import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { seeded } from '../../../engine/test/arbitraries.ts';
import { Announcer } from '../../src/core/notices/announcer.ts';
import { Notices } from '../../src/core/notices/notices.ts';

function setUp() {
  const announcer = new Announcer(() => {});
  return { announcer, notices: new Notices(announcer, () => {}) };
}

const OVER = { text: 'over', actions: ['new-game', 'review'], topic: 'game' };
const WATCH = { text: 'watching', actions: ['play', 'step'], topic: 'watch' };
const texts = (notices, ongoing = {}) => notices.visible(ongoing).map(({ text }) => text);

it('never lets a remark take a button away, or show one twice', async () => {
  const remarks = [
    (notices) => notices.remark({ text: 'hint' }),
    (notices) => notices.refuse('no'),
    (notices) => notices.dismissRemark(),
    (notices) => notices.dismissRefusal(),
  ];
  const situation = fc.record({
    game: fc.constantFrom(undefined, OVER, { text: 'over' }),
    activity: fc.constantFrom(undefined, WATCH),
    verdict: fc.constantFrom([], ['review'], ['search-longer']),
    steps: fc.array(fc.constantFrom(...remarks), { minLength: 1 }),
  });
  const property = fc.property(situation, ({ game, activity, verdict, steps }) => {
    const { notices } = setUp();
    const wanted = new Set([...((activity ?? game)?.actions ?? []), ...verdict]);
    notices.showVerdict({ text: 'verdict' }, verdict);
    for (const step of steps) {
      step(notices);
      const shown = notices.visible({ game, activity }).flatMap(({ actions = [] }) => actions);
      expect(shown.sort()).toEqual([...wanted].sort());
    }
  });
  await fc.assert(property, seeded(200));
});

it('shows one notice without buttons at a time', () => {
  const { notices } = setUp();
  const game = { text: 'over' };
  notices.showVerdict({ text: 'coach' }, []);
  notices.refuse('no');
  expect(texts(notices, { game })).toEqual(['no']);
  notices.dismissRefusal();
  expect(texts(notices, { game })).toEqual(['over']);
});

it("puts the game's notice aside only for as long as a search lasts", () => {
  const { notices } = setUp();
  const search = { text: 'searching', actions: ['cancel'] };
  expect([texts(notices, { game: OVER, activity: search }), texts(notices, { game: OVER })]).toEqual([
    ['searching'],
    ['over'],
  ]);
});

it("keeps the game's notice closed until the position changes", () => {
  const { notices } = setUp();
  notices.closeGameNotice();
  expect(texts(notices, { game: OVER })).toEqual([]);
  notices.positionChanged();
  expect(texts(notices, { game: OVER })).toEqual(['over']);
});

it('unfolds the notice about saving when there is new trouble', () => {
  const { notices } = setUp();
  notices.foldStorageNotice({ text: 'full' });
  expect(['full', 'damaged'].map((text) => notices.isFolded({ text }))).toEqual([true, false]);
});

it('has the same refusal read out again', () => {
  const { notices, announcer } = setUp();
  const heard = [1, 2].map(() => (notices.refuse('no'), announcer.text));
  expect([heard[0] === heard[1], heard.map((text) => text.trim())]).toEqual([false, ['no', 'no']]);
});
