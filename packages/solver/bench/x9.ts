import fs from 'fs';
import { summarize } from './hints.ts';
import { publish, readResults } from './report.ts';
const all = fs
  .readFileSync('/tmp/hx/games.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((l) => JSON.parse(l));
const r = readResults();
for (const g of r.games) {
  let l = all.filter((x) => x.v == g.id);
  l = l.slice(0, l.length - (l.length % 50));
  if (l.some((x, i) => x.d != i + 1)) throw 1;
  if (l.length) {
    g.suggest = summarize(l);
    console.log(g.id, JSON.stringify(g.suggest));
  }
}
r.method.suggest = r.method.suggest.replace(
  'The weights behind the hints were fitted',
  'The hints were tuned',
);
await publish(r);
