import { expect, it } from 'vitest';
import { PHONE, tag, usePages } from '../support/pages.ts';
import { gameOf, playByKeys, pointerPlayer, winningLine } from '../support/player.ts';

const rig = usePages();

async function expectWin(variant, options, makePlayer) {
  const page = await rig.open(tag(`variant="${variant}" deal="1" auto-bank="off"`), options);
  const { height } = await page.locator('napoleon-solitaire').boundingBox();
  const moves = await winningLine(variant);
  const play = await makePlayer(page);
  const counter = await page.locator('[part=moves] b').elementHandle();
  for (const [index, move] of moves.entries()) {
    await play(move);
    expect(await counter.textContent(), move).toBe(String(index + 1));
  }
  expect(await gameOf(page)).toMatchObject({ moves, status: 'won' });
  await page.locator('[part=message]', { hasText: 'You won!' }).waitFor();
  expect((await page.locator('napoleon-solitaire').boundingBox()).height).toBe(height);
}

// Animation stays on, and the player never waits for it.
it("wins Napoleon's Shoulder with a mouse", () =>
  expectWin('napoleons-shoulder', {}, async (page) => (await pointerPlayer(page, 'mouse')).play));

it('wins Little Napoleon by touch on a phone', () =>
  expectWin('little-napoleon', PHONE, async (page) => (await pointerPlayer(page, 'touch')).play));

it("wins Napoleon's Shoulder by keyboard alone", () =>
  expectWin('napoleons-shoulder', { reducedMotion: 'reduce' }, async (page) => {
    await page.keyboard.press('Tab');
    return (move) => playByKeys(page, move);
  }));
