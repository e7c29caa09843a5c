import type { Attributes } from '../../lib/attributes.ts';
import type { Painter, Scheme } from '../../lib/contrast.ts';
import { createElement } from '../dom.ts';

/** A canvas does not know `light-dark()`, so an element works it out first. */
function resolve(colour: string, colorScheme: Scheme): string {
  const probe = document.body.appendChild(createElement('span', { hidden: true }));
  Object.assign(probe.style, { colorScheme, color: colour });
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** Has the browser paint named colours, so that any spelling and any transparency come out as on the table. */
export function painterOf(colours: Attributes): Painter {
  const pixel = createElement('canvas', { width: 1, height: 1 }).getContext('2d', {
    willReadFrequently: true,
  })!;
  return (scheme, ...names) => {
    for (const colour of ['Canvas', ...names.map((name) => colours[name]!)]) {
      pixel.fillStyle = resolve(colour, scheme);
      pixel.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
    return [red!, green!, blue!];
  };
}
