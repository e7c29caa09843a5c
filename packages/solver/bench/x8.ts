import { createGame, isWon } from '@napoleon-solitaire/engine';
import * as H from './advice/habits.ts';
import { playByHabit } from './advice/simple-player.ts';
const all = {
  ...H,
  soft: (c) => H.buildInSuit(c) * 0.4,
  loose: (c) => (c.isBuilt && H.buildInSuit(c) < 0 ? 0 : H.buildInSuit(c) * 0.4),
};
const [variant, n, ...sets] = process.argv.slice(2);
const gs = Array.from({ length: +n }, (_, i) => createGame({ variant, deal: 20000 + i }));
for (const s of sets) {
  let w = 0;
  for (const g of gs)
    w += isWon(
      playByHabit(
        g.rules,
        g.state,
        s.split(',').map((x) => all[x]),
      ),
    );
  console.log(s, ((100 * w) / n).toFixed(1));
}
