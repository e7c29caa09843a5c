import { isFoundation } from '@napoleon-solitaire/engine';
import type { Arrangement, Size } from './arrangement.ts';
import type { Layout } from './layout.ts';
import { type NodeFinder, offset, raise, stopsIn } from './motion.ts';

const ARCS = 16;

/** Sends the banked cards once round the table in a ring, and home again. */
export function celebrate(find: NodeFinder, { card }: Arrangement, layout: Layout, table: Size): void {
  const stops = stopsIn(layout, isFoundation).reverse();
  const centre = { x: (table.width - card.width) / 2, y: (table.height - card.height) / 2 };
  const ring = Array.from({ length: ARCS + 1 }, (_, arc) => {
    const angle = (arc / ARCS) * 2 * Math.PI;
    return { x: centre.x * (1 + 0.82 * Math.sin(angle)), y: centre.y * (1 - 0.86 * Math.cos(angle)) };
  });
  stops.forEach((stop, order) => {
    const node = find(stop)!;
    const translate = [stop.at, ...ring, stop.at].map((at) => offset(at, stop.at));
    const timing = { delay: (2300 * order) / stops.length, duration: 2600 };
    raise(node, stop.index, node.animate({ translate, rotate: ['0turn', '1turn'] }, timing));
  });
}
