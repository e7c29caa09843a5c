import { htmlPage, PHONE, tag } from '../support/pages.ts';

export const SCREENS = [
  [360, 740],
  [390, 664],
  [740, 360],
];

export const screenOf = (width, height) => ({
  ...PHONE,
  viewport: { width, height },
  reducedMotion: 'reduce',
});

/** A page that is all table, and has `covered()`. */
export const fullPage = (attributes: string) =>
  htmlPage(`<style>body { margin: 0 } napoleon-solitaire { height: 100svh }</style>
    <script>${covered}</script>${tag(attributes)}`);

/** Runs in the page: names each message or button that lies on a card or a pile, or outside the element. */
function covered() {
  const table = document.querySelector('napoleon-solitaire');
  const boxesOf = (selector) =>
    [...table.shadowRoot.querySelectorAll(selector)].map((node) => {
      const box = node.getBoundingClientRect().toJSON();
      // What has scrolled out of its place is not drawn.
      const { top = box.top, bottom = box.bottom } = node.closest('.messages')?.getBoundingClientRect() ?? {};
      return { node, ...box, top: Math.max(box.top, top), bottom: Math.min(box.bottom, bottom) };
    });
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const cards = boxesOf('[part~=card], [part~=pile]');
  const frame = table.getBoundingClientRect();
  // After a win, its ending has the room of the piles that are empty.
  const inTheWay = ({ node }) => (node.closest('.ending') ? boxesOf('[part~=card]') : cards);
  return boxesOf('[part=message], button')
    .filter((box) => box.width)
    .filter(
      (box) =>
        inTheWay(box).some((card) => meet(box, card)) || box.bottom > frame.bottom || box.right > frame.right,
    )
    .map(({ node }) => `${node.part} after ${table.game.moveCount} moves`);
}
