import { followHints } from './hints.ts';
import fs from 'fs';
const run = async (v, a, b) => {
  for (let d = a; d <= b; d++) {
    const g = await followHints(v, d);
    fs.appendFileSync(
      '/tmp/hx/games.jsonl',
      JSON.stringify({ v, d, isWon: g.isWon, times: g.times.map((t) => +t.toFixed(2)) }) + '\n',
    );
  }
};
const M = ['napoleons-shoulder', 'little-napoleon'],
  O = 'forty-thieves josephine napoleons-square diplomat klondike klondike-draw-3'.split(' ');
for (const v of M) await run(v, 1, 100);
for (const v of O) await run(v, 1, 50);
for (const v of M) await run(v, 101, 200);
for (const v of O) await run(v, 51, 100);
for (let k = 2; k < 4; k++) for (const v of M) await run(v, 100 * k + 1, 100 * k + 100);
for(const v of O)await run(v,1,100);
for(let k=0;k<6;k++)for(const v of M)await run(v,50*k+1,50*k+50);
