import { createGame, isWon, applyMove } from '@napoleon-solitaire/engine';
import { plan } from '../xsrc/hints/plan.ts';
import { playerFor } from '../xsrc/hints/player.ts';
import { makeWeights } from '../xsrc/scoring/weights.ts';
import { seenPart } from '../xsrc/hints/seen.ts';
import { finish } from './self-play.ts';
import fs from 'fs';
const hard = ['hard', 'hard2'].flatMap((f) => JSON.parse(fs.readFileSync(`/tmp/hx/${f}.json`)));
for (const c of process.argv.slice(2)) {
  const o = eval('(' + c + ')');
  let won = 0;
  const t = process.cpuUsage();
  for (const deal of hard) {
    let { rules, state } = createGame({ variant: 'napoleons-shoulder', deal });
    const p = playerFor(rules);
    const pl = {
      ...p,
      solvesBelow: 0,
      patience: 60,
      lastPatience: 800,
      ...o,
      weights: makeWeights((t) => o[t] ?? p.weights[t]),
    };
    for (;;) {
      const m = finish(plan(rules, seenPart(state, 1), 1, pl));
      if (!m.length) break;
      for (const x of m) state = applyMove(rules, state, x);
    }
    won += isWon(state);
  }
  console.log(c, won, hard.length, process.cpuUsage(t).user / 1e6);
}
