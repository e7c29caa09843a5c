// npm run puzzles -- [--explain] [<game>...]
// Mines the trainer's puzzles from deals 1, 2, 3 and so on. Every search is limited by positions, never by time, so
// the same solver gives the same puzzles on any machine. See docs/puzzles.md.
// With --explain, it keeps the puzzles that there are, and only asks the review again why each trap loses.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { findVariant } from 'napoleon-solitaire/engine';
import { explain } from '../src/lib/puzzles/explain.ts';
import { findPuzzles, type Found } from '../src/lib/puzzles/find.ts';

const GAMES = ['napoleons-shoulder', 'little-napoleon'];
const PUZZLES_PER_GAME = 60;
/** Left alone, banking the wrong card would be the trap of nearly every puzzle in Napoleon's Shoulder. */
const MOST_OF_ONE_LURE = PUZZLES_PER_GAME * 0.6;

const planLength = ({ plan }: Found): number => plan.split(' ').length;

/** Ten more cards on the table are taken to be as hard as one more move to find. */
const difficulty = (puzzle: Found): number => 10 * planLength(puzzle) + puzzle.cards;

/** Of one deal's puzzles, the one that is least like those chosen so far. */
function freshest(puzzles: readonly Found[], chosen: readonly Found[]): Found | undefined {
  const sameLure = ({ lure }: Found): number => chosen.filter((other) => other.lure === lure).length;
  const sameLength = (puzzle: Found): number =>
    chosen.filter((other) => planLength(other) === planLength(puzzle)).length;
  return puzzles
    .filter((puzzle) => sameLure(puzzle) < MOST_OF_ONE_LURE)
    .sort((a, b) => sameLure(a) - sameLure(b) || sameLength(a) - sameLength(b))[0];
}

/** The easiest comes first. */
async function mine(variant: string): Promise<Found[]> {
  const chosen: Found[] = [];
  for (let deal = 1; chosen.length < PUZZLES_PER_GAME; deal++) {
    const puzzle = freshest(await findPuzzles(variant, deal), chosen);
    if (!puzzle) continue;
    chosen.push(puzzle);
    console.log(
      `${variant} ${chosen.length}: deal ${deal}, ${puzzle.cards} cards, ${puzzle.lure}, ${puzzle.plan}`,
    );
  }
  return chosen.sort((a, b) => difficulty(a) - difficulty(b));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { explain: { type: 'boolean' } },
});
const games = positionals.length ? positionals.map((name) => findVariant(name).id) : GAMES;
const other = games.find((game) => !GAMES.includes(game));
if (other) throw new Error(`The trainer has no puzzles for ${other}. Use ${GAMES.join(' or ')}.`);
for (const game of games) {
  const file = new URL(`../src/data/trainer/${game}.json`, import.meta.url);
  const puzzles = values.explain ? (JSON.parse(readFileSync(file, 'utf8')) as Found[]) : await mine(game);
  const explained = [];
  for (const puzzle of puzzles) explained.push(await explain(game, puzzle));
  writeFileSync(file, `${JSON.stringify(explained, undefined, 2)}\n`);
}
