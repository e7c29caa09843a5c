import { NapoleonSolitaire, type Messages } from 'napoleon-solitaire';
import { dailyDeal } from 'napoleon-solitaire/daily';
import { createGame, variants } from 'napoleon-solitaire/engine';
import { overview } from 'napoleon-solitaire/history';
import german from 'napoleon-solitaire/locales/de';
import { describeRules } from 'napoleon-solitaire/messages';
import { solve } from 'napoleon-solitaire/solver';

const table: NapoleonSolitaire = document.createElement('napoleon-solitaire');
const messages: Messages = { undo: 'Back' };
table.messages = messages;
table.addEventListener('solitaire-move', ({ detail }) => detail.automatic satisfies boolean);
describeRules(variants[0].rules, german) satisfies string[];
const result = await solve(table.game ?? createGame({ deal: 1, takeBack: false }));
if (result.verdict === 'winnable') table.moves = result.moves;
table.deal = (await dailyDeal({ variant: 'klondike', date: new Date(), winnable: true })) satisfies string;
table.addEventListener('solitaire-end', ({ detail }) => table.openGame(detail.id));
(await table.history())[0].moveCount satisfies number;
(await table.statistics()).unaided.won satisfies number;
(await overview('k'))[0].inProgress satisfies number;

// @ts-expect-error The types are real, not `any`.
table.mode = 'watch';
// @ts-expect-error The view of the game cannot play.
table.game?.play('s');
// @ts-expect-error Only a win has moves.
table.moves = result.moves;
// @ts-expect-error A date is text or a `Date`.
await dailyDeal({ date: 20261226 });
// @ts-expect-error There is no such panel.
table.openPanel('menu');
// @ts-expect-error The settings are read-only.
table.settings.theme = 'dark';
