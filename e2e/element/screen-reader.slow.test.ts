import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { usePages } from '../support/pages.ts';
import { gameOf, winningLine } from '../support/player.ts';
import { fullPage, screenOf } from './covering.ts';

const rig = usePages();
const READER = createRequire(import.meta.url).resolve('@guidepup/virtual-screen-reader/browser.js');

/**
 * Runs in the page. Plays as a blind player does on a phone: steps from item to item, goes only by what is spoken,
 * and activates it. Returns what was announced after each move.
 */
async function playByEar(line) {
  const { virtual: reader } = window;
  const table = document.querySelector('napoleon-solitaire');
  // This reader does not find its own way into a shadow root.
  await reader.start({ container: table.shadowRoot.querySelector('[part=frame]') });

  async function stepTo(pattern) {
    for (let steps = 0; steps < 400; steps++) {
      await reader.next();
      const match = pattern.exec(await reader.lastSpokenPhrase());
      if (match) return match;
    }
    throw new Error(`Nothing is read as ${pattern}.`);
  }
  async function goToCard(pile, depth = 1) {
    const [, size] = await stepTo(new RegExp(`^(?:group|button), ${pile}, (\\d*)`));
    const steps = pile.startsWith('Column') ? size - depth + 1 : Math.min(size, 1);
    for (let step = 0; step < steps; step++) await reader.next();
  }
  async function goToBanked([rank, suit]) {
    const name = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' }[rank] ?? rank;
    do await goToCard(`Foundation of ${suit.toLowerCase()}\\w+`);
    while (!(await reader.lastSpokenPhrase()).startsWith(`button, ${name} of`));
  }
  async function activate() {
    await reader.clearSpokenPhraseLog();
    await reader.act();
    await table.updateComplete;
    return (await reader.spokenPhraseLog()).filter((phrase) => phrase.startsWith('polite:')).join(' ');
  }

  // A tap takes the first space, and the line may have taken another.
  const columns = Array.from({ length: table.game.rules.columns + 1 }, (_, number) => number);
  async function play(move) {
    if (move === 's') return stepTo(/^button, Stock/).then(activate);
    const [from, to, count] = move.split(/[-x]/);
    if (from.startsWith('f')) await goToBanked(from.slice(1));
    else await goToCard(from === 'w' ? 'Waste' : `Column ${columns[from]}`, count);
    let said = await activate();
    if (said.includes('Choose a place')) {
      await goToCard(to === 'f' ? 'Foundation of \\w+' : `Column ${columns[to]}`);
      said = await activate();
    }
    const taken = Number(/to column (\d+)\./.exec(said)?.[1]);
    if (taken) [columns[columns.indexOf(taken)], columns[to]] = [columns[to], taken];
    return said;
  }

  const announced = [];
  for (const move of line) announced.push(await play(move));
  return announced;
}

it.each([
  ['napoleons-shoulder', 360, 740],
  ['little-napoleon', 740, 360],
])(
  'wins %s with a virtual screen reader at %i by %i, and hears every move',
  async (variant, width, height) => {
    const line = await winningLine(variant);
    rig.server.pages.set('/reader.js', { body: await readFile(READER, 'utf8') });
    const page = await rig.open(
      fullPage(`variant="${variant}" deal="1" auto-bank="off"`),
      screenOf(width, height),
    );
    await page.evaluate('import("/reader.js").then(({ virtual }) => void (window.virtual = virtual))');
    const announced = await page.evaluate(playByEar, line);
    const wordsFor = (move) =>
      move === 's' ? /Drew / : move.endsWith('-f') ? /to a foundation\./ : /to column \d+\./;
    expect(announced).toEqual(line.map((move) => expect.stringMatching(wordsFor(move))));
    expect(announced.at(-1)).toContain('You won!');
    expect((await gameOf(page)).status).toBe('won');
  },
);
