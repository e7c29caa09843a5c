import { createGame, isWon } from '@napoleon-solitaire/engine';
import { parts, playerWithout } from './advice/judgement.ts';
import { playOut } from './self-play.ts';
for (const variant of ['napoleons-shoulder', 'little-napoleon'])
  for (const part of [{ id: 'all' }, ...parts]) {
    let w = 0;
    for (let deal = 20000; deal < 20100; deal++) {
      const { rules, state } = createGame({ variant, deal, ...part.rules });
      if (part.applies && !part.applies(createGame({ variant, deal }).rules)) break;
      w += isWon(playOut(rules, state, playerWithout(rules, part)));
    }
    console.log(variant, part.id, w);
  }
console.log(process.cpuUsage().user / 1e6);
