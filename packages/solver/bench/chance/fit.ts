// npm run fit:chance -- <file>...
// Fits the networks to the games that sample.ts printed, and rewrites src/chance/networks.ts.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createGame, findVariant, parseMove, rulesKey } from '@napoleon-solitaire/engine';
import { evaluate, type Network } from '../../src/chance/network.ts';
import { outlook } from '../../src/chance/outlook.ts';
import { endsPlan, seenPart } from '../../src/hints/seen.ts';
import { replay } from '../../src/lines/replay.ts';
import { MAIN_GAMES } from '../careless.ts';
import { writeFormatted } from '../report.ts';
import { finish } from '../self-play.ts';
import type { Sample } from './sample.ts';
import { skillOf } from './skill.ts';
import { type Example, train, untrained } from './train.ts';

/** Once the hints have taken over, one new card in so many gives another example. Neighbours teach much the same. */
const EXAMPLE_EVERY = 32;

function examplesIn({ variant, deal, moves, hintedFrom, isWon }: Sample): Example[] {
  const { rules, startState } = createGame({ variant, deal });
  const states = replay(rules, startState, moves.split(' ').filter(Boolean).map(parseMove))!;
  const later = states
    .filter((state, at) => at > hintedFrom && endsPlan(rules, states[at - 1]!, state, startState.pass))
    .reverse()
    .filter((_, index) => index % EXAMPLE_EVERY === deal % EXAMPLE_EVERY);
  return [states[hintedFrom]!, ...later]
    .map((state) => finish(outlook(rules, seenPart(state, startState.pass))))
    .flatMap((features) => (Array.isArray(features) ? [{ features, isWon }] : []));
}

/** The hasty player's many games teach what matters. The hints' own then set how much. */
function fit(samples: readonly Sample[]): Network {
  const hasty = samples.filter(({ isHasty }) => isHasty).flatMap(examplesIn);
  const hinted = samples.filter(({ isHasty }) => !isHasty).flatMap(examplesIn);
  const rough = train(untrained(hasty), [...hasty, ...hinted], { steps: 8000, rate: 0.01 });
  const network = train(rough, hinted, { steps: 1500, rate: 0.004, outputOnly: true });
  const forecasts = hinted.map(({ features, isWon }) => ({ chance: evaluate(network, features), isWon }));
  console.log(`${hasty.length} hasty examples. On the others:`, JSON.stringify(skillOf(forecasts)));
  return network;
}

const samples = parseArgs({ allowPositionals: true })
  .positionals.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
  .map((line) => JSON.parse(line) as Sample);
if (new Set(samples.map(({ isHasty }) => isHasty)).size < 2)
  throw new Error('Name files from sample.ts, made both with --hasty and without.');

const networks = MAIN_GAMES.map((id) => [
  rulesKey(findVariant(id).rules),
  fit(samples.filter(({ variant }) => variant === id)),
]);
const shortly = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Math.round(value * 100) / 100 : value;
await writeFormatted(
  new URL('../../src/chance/networks.ts', import.meta.url),
  `// Written by \`npm run fit:chance\`. Each network is under the key of the rules that it was fitted to.
  import type { Network } from './network.ts';

  export const networks: Readonly<Record<string, Network>> = ${JSON.stringify(Object.fromEntries(networks), shortly, 2)};`,
);
