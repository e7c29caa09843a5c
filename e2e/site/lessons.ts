import type { Locator, Page } from 'playwright-core';
import { splitMoves } from '../../dist/engine.js';
import { pointerPlayer } from '../support/player.ts';
import { tableIn } from './site.ts';

export const STILL = { reducedMotion: 'reduce' } as const;

export const lessonOn = (page: Page, title: string) =>
  page.locator('section', { has: page.getByRole('heading', { name: title }) });

export const saidIn = async (lesson: Locator) =>
  (await lesson.locator('[part~=message]').allInnerTexts()).join(' ').replace(/\s+/g, ' ').trim();

/** Brings a lesson's table into view, and gives a way to play on it. */
export async function sitAt(page: Page, lesson: Locator) {
  await tableIn(lesson).evaluate((table) => table.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await lesson.locator('[data-card]').first().waitFor({ state: 'attached' });
  const { play } = await pointerPlayer(page, 'mouse', lesson);
  return async (moves: string | string[]) => {
    for (const move of splitMoves(moves)) await play(move);
  };
}
