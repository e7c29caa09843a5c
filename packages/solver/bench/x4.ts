import { createGame, isWon, applyMove } from '@napoleon-solitaire/engine';
import { plan } from '../src/hints/plan.ts';
import { playerFor } from '../src/hints/player.ts';
import { seenPart } from '../src/hints/seen.ts';
import { finish } from './self-play.ts';
import { solve } from '../src/index.ts';
import fs from 'fs';
const hard = JSON.parse(fs.readFileSync('/tmp/hx/hard.json'));
let won = 0;
const t = process.cpuUsage();
for (const deal of hard) {
  let { rules, state } = createGame({ variant: 'napoleons-shoulder', deal });
  const st = [];
  for (;;) {
    st.push(state);
    const m = finish(plan(rules, seenPart(state, 1), 1, playerFor(rules)));
    if (!m.length) break;
    for (const x of m) state = applyMove(rules, state, x);
  }
  if (isWon(state)) {
    won++;
    continue;
  }
  let lo = 0,
    hi = st.length - 1;
  while (hi - lo > 1) {
    const m = (lo + hi) >> 1;
    const r = await solve({ rules, startState: st[m], state: st[m], moves: [] }, { nodeLimit: 10000 });
    if (r.verdict == 'winnable') lo = m;
    else hi = m;
  }
  console.log(
    deal,
    'lastwin stock',
    st[lo].stock.length,
    'waste',
    st[lo].waste.length,
    'endbank',
    state.foundations.reduce((a, b) => a + b),
  );
}
console.log(won, hard.length, process.cpuUsage(t).user / 1e6);
