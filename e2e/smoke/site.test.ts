// A short tour of the built site, for the browsers that the page tests cannot drive.
import { expect, waitUntil } from '@open-wc/testing';

const frame = document.body.appendChild(document.createElement('iframe'));
frame.style.cssText = 'width: 390px; height: 700px; border: 0';

const find = (selector: string) => frame.contentDocument!.querySelector<HTMLElement>(selector)!;
const table = () => frame.contentDocument!.querySelector('napoleon-solitaire')!;
const until = (holds: () => unknown) => waitUntil(holds, String(holds), { timeout: 100_000 });

async function visit(path: string) {
  await new Promise((onload) => Object.assign(frame, { onload, src: path }));
  expect(frame.contentDocument!.documentElement.scrollWidth).to.be.at.most(frame.clientWidth);
}

async function visitTable(path: string) {
  await visit(path);
  table().scrollIntoView();
  await until(() => table().shadowRoot?.querySelector('[data-card]'));
}

function tour() {
  it('plays a game, with a hint and a verdict', async () => {
    await visitTable('/play/little-napoleon/#deal=1');
    table().play((await table().hint())!.move);
    expect(table().game!.moveCount).to.equal(1);
    expect((await table().solve({ nodeLimit: 1_000_000 })).verdict).to.equal('winnable');
  });

  it('lists that game among the player’s, and opens its history', async () => {
    await visit('/your-games/');
    const link = 'a[aria-label="History: Little Napoleon"]';
    await until(() => find(link));
    await visitTable(find(link).getAttribute('href')!);
    await until(() => table().shadowRoot!.querySelector('[part~=dialog] summary'));
  });

  it('shows a lesson', () => visitTable('/games/napoleons-shoulder/strategy/'));

  it('solves a puzzle, and counts it on the Learn page', async () => {
    localStorage.clear();
    await visitTable('/games/napoleons-shoulder/puzzles/');
    const [{ answer }] = JSON.parse(find('[data-puzzles]').textContent);
    for (const move of answer.replace(/{.*?}/g, '').match(/\S+/g)) table().play(move);
    await until(() => find('[data-status]').textContent.startsWith('Solved'));
    await visit('/learn/');
    expect(find('[data-deals] [data-count]').textContent).to.match(/^1 of \d+ solved$/);
  });

  it('searches', async () => {
    await visit('/search/?q=cadran');
    await until(() => find('main a[href="/games/forty-thieves/"]'));
  });
}

describe('the site', function () {
  this.timeout(120_000);
  describe('with a network', tour);

  describe('without one', () => {
    before(async () => {
      await visit('/');
      await until(() => find('[data-offline-note=kept]'));
      await fetch('/network?off');
      expect((await fetch('/sitemap.xml')).status).to.equal(503);
    });
    after(() => fetch('/network?on'));
    tour();
  });
});
