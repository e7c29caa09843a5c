import fs from 'fs';
import { followHints } from './hints.ts';
for (const l of fs
  .readFileSync('/tmp/hx/slow', 'utf8')
  .trim()
  .split('\n')
  .sort((a, b) => b.split(' ')[5] - a.split(' ')[5])
  .slice(0, 3)) {
  const [v, d, i] = l.split(' ');
  const g = await followHints(v, +d);
  console.log(l, g.times[i], Math.max(...g.times));
}
