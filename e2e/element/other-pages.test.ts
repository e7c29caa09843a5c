import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { htmlPage, PHONE, tag, usePages } from '../support/pages.ts';
import { gameOf, pointerPlayer, pointOf } from '../support/player.ts';

const rig = usePages();
const { resolve } = createRequire(import.meta.url);
const GAME = tag('deal="1" auto-bank="off" speed="instant"');

/** The contrast between the middle of a card's big suit and the paper beside it, in the pixels that are drawn. */
async function contrastOf(page, card) {
  const picture = await page.locator(`[data-card="${card}"]`).screenshot();
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const luminance = (across) => {
        const { data } = canvas.getImageData(across * image.width, 0.68 * image.height, 1, 1);
        const [red, green, blue] = [...data].map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      };
      return luminance(0.09) / luminance(0.5);
    },
    [...picture],
  );
}

describe('when something recolours the page', () => {
  const SUITS = tag(
    'columns="4" four-color position="columns: 5S | 5H | 5D | 5C; stock: ..." style="--solitaire-max-card-width: 60px"',
  );

  it.each([
    [
      'Dark Reader',
      async (page) => {
        await page.addScriptTag({ path: resolve('darkreader') });
        await page.evaluate('DarkReader.enable({})');
        await page.waitForFunction(() => getComputedStyle(document.body).color !== 'rgb(0, 0, 0)');
      },
    ],
    [
      "Chromium's own dark mode",
      async (page) => {
        // A browser has this mode on only for a reader who prefers dark pages.
        await page.emulateMedia({ colorScheme: 'dark' });
        const devtools = await page.context().newCDPSession(page);
        await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
      },
    ],
    ['forced colours', (page) => page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' })],
  ])('keeps dark suits on light paper: %s', async (_, recolour) => {
    const page = await rig.open(SUITS, { reducedMotion: 'reduce' });
    await recolour(page);
    for (const card of ['5S', '5H', '5D', '5C'])
      expect(await contrastOf(page, card), card).toBeGreaterThan(4);
  });
});

describe('inside an ancestor that wants the same gesture', () => {
  it.each([
    '<div draggable="true">%</div>',
    '<a href="#followed">%</a>',
    '<label><input type="checkbox" onclick="location.hash = 1">%</label>',
    '<details open ontoggle="this.open || (location.hash = 1)"><summary>%</summary></details>',
    '<div contenteditable>%</div>',
    '<div onpointerdown="this.setPointerCapture(event.pointerId)">%</div>',
    '<div ondblclick="location.hash = 1">%</div>',
  ])('plays by mouse, and leaves it alone: %s', async (markup) => {
    const page = await rig.open(markup.replace('%', GAME));
    const target = await page.locator('[data-in="6"]').last().boundingBox();
    await page.locator('[data-in="3"]').last().hover();
    await page.mouse.down();
    await page.mouse.move(target.x + target.width / 2, target.y + target.height / 2, { steps: 8 });
    await page.mouse.up();
    const stock = await pointOf(page, 's');
    await page.mouse.dblclick(stock.x, stock.y);
    await page.getByRole('button', { name: 'Undo' }).dispatchEvent('click');
    expect([(await gameOf(page)).moves, new URL(page.url()).hash]).toEqual([['3-6', 's'], '']);
  });

  it('does not turn a carousel with a card', async () => {
    const page = await rig.open(
      `<div class="carousel slide" style="touch-action: pan-y"><div class="carousel-item active">${GAME}</div><div class="carousel-item"></div></div>`,
      PHONE,
    );
    await page.addScriptTag({ path: resolve('bootstrap/dist/js/bootstrap.bundle.js') });
    await page.evaluate(() => {
      window.turns = 0;
      addEventListener('slide.bs.carousel', (event) => (window.turns++, event.preventDefault()));
      new window.bootstrap.Carousel('.carousel');
    });
    const { play } = await pointerPlayer(page, 'touch');
    await play('3-6');
    expect([(await gameOf(page)).moves, await page.evaluate('turns')]).toEqual([['3-6'], 0]);
  });

  it('still follows a link around a diagram', async () => {
    const page = await rig.open(`<a href="#followed">${tag('mode="view" deal="1"')}</a>`);
    await page.locator('[data-in="1"]').last().click();
    expect(new URL(page.url()).hash).toBe('#followed');
  });
});

describe('keys meant for the table', () => {
  it('close its own dialog and full screen, and only then a Bootstrap modal', async () => {
    const page = await rig.open(
      `<div class="modal" tabindex="-1"><div class="modal-dialog modal-xl"><div class="modal-content">${GAME}</div></div></div>`,
    );
    await page.addStyleTag({ path: resolve('bootstrap/dist/css/bootstrap.css') });
    await page.addScriptTag({ path: resolve('bootstrap/dist/js/bootstrap.bundle.js') });
    await page.evaluate(() => {
      new window.bootstrap.Modal('.modal').show();
      document.querySelector('napoleon-solitaire').requestFullscreen = undefined;
    });
    for (const names of [['Rules'], ['More', 'Full screen']]) {
      for (const name of names) await page.getByRole('button', { name }).click();
      const opened = page.locator('dialog[open], [popover]');
      await opened.waitFor();
      await page.keyboard.press('Escape');
      await opened.waitFor({ state: 'detached' });
      expect(await page.locator('.modal').isVisible()).toBe(true);
    }
    await page.keyboard.press('Escape');
    await page.locator('.modal').waitFor({ state: 'hidden' });
  });

  it('do not reach a modal that listens for Escape on its way down', async () => {
    const page = await rig.open(GAME);
    await page.evaluate(() => {
      window.escapes = 0;
      document.addEventListener('keydown', ({ key }) => (window.escapes += key === 'Escape'), true);
    });
    await page.getByRole('button', { name: 'Rules' }).click();
    await page.getByRole('dialog').press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    for (const key of ['1', 'Space', 'Escape']) await page.getByRole('application').press(key);
    expect([await page.locator('.lifted').count(), await page.evaluate('escapes')]).toEqual([0, 0]);
    await page.keyboard.press('Escape');
    expect(await page.evaluate('escapes')).toBe(1);
  });

  it("set off none of the page's shortcuts, going down or coming up", async () => {
    const page = await rig.open(GAME);
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ['keydown', 'keypress', 'keyup'])
        addEventListener(type, ({ key }) => window.heard.push(`${type} ${key}`));
    });
    await page.getByRole('application').press('d');
    await page.getByRole('button', { name: 'More' }).press('Space');
    await page.getByRole('button', { name: 'Choose a deal' }).press('Enter');
    await page.getByRole('textbox').pressSequentially('k/1');
    await page.keyboard.press('Escape');
    await page.getByRole('application').press('k');
    expect(await page.evaluate('heard')).toEqual(['keydown k', 'keypress k', 'keyup k']);
  });
});

it('is drawn, even when lazy, and plays in a popup', async () => {
  const page = await rig.open('');
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => {
      const table = Object.assign(document.createElement('napoleon-solitaire'), { deal: 1, loading: 'lazy' });
      window.open('', '', 'width=900,height=700').document.body.append(table);
    }),
  ]);
  await popup.locator('[data-pile=s]').click();
  await popup.getByRole('button', { name: 'Rules' }).click();
  await popup.getByRole('dialog').waitFor();
  expect((await gameOf(popup)).moves[0]).toBe('s');
});

it('prints every card within the paper, from a wide window, a lazy table not yet seen and one only for print', async () => {
  const body = `${tag('mode="view" deal="1"')}<p style="height: 300vh"></p>${tag('deal="2" loading="lazy"')}
    <style>@media screen { aside { display: none } }</style><aside>${tag('mode="view" deal="3"')}</aside>`;
  const page = await rig.open(htmlPage(body), { viewport: { width: 1400, height: 900 } });
  await page.evaluate(() => {
    const measure = (table) => {
      const frame = table.getBoundingClientRect();
      const inside = [...table.shadowRoot.querySelectorAll('[data-card]')].filter((card) => {
        const { left, right, top, bottom, width } = card.getBoundingClientRect();
        const margin = Math.min(
          left - frame.left,
          frame.right - right,
          top - frame.top,
          frame.bottom - bottom,
        );
        return margin >= 0 && width > 30 && getComputedStyle(card).printColorAdjust === 'exact';
      });
      return [frame.width < 800, inside.length];
    };
    // This event comes while the page is laid out for the paper.
    matchMedia('print').addEventListener('change', ({ matches }) => {
      if (matches) window.onPaper = [...document.querySelectorAll('napoleon-solitaire')].map(measure);
    });
  });
  await page.pdf({ format: 'A4' });
  expect(await page.evaluate('onPaper')).toEqual(Array(3).fill([true, 48]));
});
