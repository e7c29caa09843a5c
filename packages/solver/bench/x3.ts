import { createGame, isWon } from '@napoleon-solitaire/engine';
import { playerFor } from '../src/hints/player.ts';
import { solve } from '../src/index.ts';
import { playOut } from './self-play.ts';
const hard = [];
let un = 0,
  unk = 0,
  won = 0;
for (let deal = 21200; deal < 23600; deal++) {
  const g = createGame({ variant: 'napoleons-shoulder', deal });
  if (
    isWon(playOut(g.rules, g.state, { weights: playerFor(g.rules).weights, patience: 25, lastPatience: 400 }))
  ) {
    won++;
    continue;
  }
  const { verdict } = await solve(g, { nodeLimit: 6000 });
  if (verdict == 'winnable') hard.push(deal);
  else if (verdict == 'unknown') unk++;
  else un++;
}
console.error({ won, un, unk, hard: hard.length });
console.log(JSON.stringify(hard));
