import { NapoleonSolitaire, type Messages } from 'napoleon-solitaire';
import { createGame, variants } from 'napoleon-solitaire/engine';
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

// @ts-expect-error The types are real, not `any`.
table.mode = 'watch';
// @ts-expect-error The view of the game cannot play.
table.game?.play('s');
// @ts-expect-error Only a win has moves.
table.moves = result.moves;
