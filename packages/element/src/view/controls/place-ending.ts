/** The room that the ending of a win would like, in pixels. */
const WANTED = { width: 300, height: 230 };

/** Puts the ending of a win beside the foundations, on whichever side suits it best, so that it covers no card. */
export function placeEnding(frame: HTMLElement): void {
  const ending = frame.querySelector<HTMLElement>('.ending');
  if (!ending) return;
  const stage = ending.parentElement!.getBoundingClientRect();
  const piles = [...frame.querySelectorAll('[part~=foundation]')].map((pile) => pile.getBoundingClientRect());
  const left = Math.min(...piles.map((pile) => pile.left)) - stage.left;
  const right = stage.right - Math.max(...piles.map((pile) => pile.right));
  const above = Math.min(...piles.map((pile) => pile.top)) - stage.top;
  const below = stage.bottom - Math.max(...piles.map((pile) => pile.bottom));
  // Shares of the stage, which hold even where the page has scaled the table.
  const share = (room: number, whole: number): string => `${100 - (100 * room) / whole}%`;
  const sides = [
    { width: left, height: stage.height, inset: `0 ${share(left, stage.width)} 0 0` },
    { width: right, height: stage.height, inset: `0 0 0 ${share(right, stage.width)}` },
    { width: stage.width, height: above, inset: `0 0 ${share(above, stage.height)} 0` },
    { width: stage.width, height: below, inset: `${share(below, stage.height)} 0 0 0` },
  ];
  const fit = ({ width, height }: typeof WANTED): number =>
    Math.min(width / WANTED.width, height / WANTED.height);
  const notice = ending.firstElementChild!;
  for (const { inset } of sides.sort((a, b) => fit(b) - fit(a))) {
    ending.style.inset = inset;
    if (notice.scrollHeight <= notice.clientHeight + 1 && notice.scrollWidth <= notice.clientWidth + 1)
      return;
  }
  // Better to cover the Kings than to hide a button.
  ending.style.inset = '';
}
