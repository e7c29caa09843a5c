import { html, type TemplateResult } from 'lit';
import type { Point } from '../felt/arrangement.ts';
import type { MarkShape } from './mark-shapes.ts';

/** An arrow that bows upwards, so that it does not hide the cards between its ends. Returns its outline. */
function arrowPath(from: Point, to: Point, cardWidth: number): string {
  const half = Math.max(2, cardWidth * 0.04);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bow = (Math.min(length * 0.22, cardWidth * 0.6) * (dx < 0 ? -1 : 1) * Math.abs(dx)) / length ** 2;
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  /** A point so far on and so far to the side of `at`, when facing from `a` to `b`. */
  const beside = (at: Point, [a, b]: readonly [Point, Point], on: number, side: number): string => {
    const angle = Math.atan2(b.y - a.y, b.x - a.x);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return `${(at.x + on * cos - side * sin).toFixed(1)} ${(at.y + on * sin + side * cos).toFixed(1)}`;
  };
  const tail = (side: number): string => beside(from, [from, bend], 0, side);
  const middle = (side: number): string => beside(bend, [from, to], 0, side);
  const neck = (side: number): string => beside(to, [bend, to], -5.5 * half, side);
  const head = `L${neck(3.2 * half)}L${to.x} ${to.y}L${neck(-3.2 * half)}L${neck(-half)}`;
  const roundEnd = `A${half} ${half} 0 0 0 ${tail(half)}`;
  return `M${tail(half)}Q${middle(half)} ${neck(half)}${head}Q${middle(-half)} ${tail(-half)}${roundEnd}z`;
}

export function markView(shape: MarkShape, cardWidth: number): TemplateResult {
  if (shape.kind === 'arrow') {
    return html`<svg class="arrow" part="mark" role="img" aria-label=${shape.label}>
      <path d=${arrowPath(shape.from, shape.to, cardWidth)} />
    </svg>`;
  }
  const { x, y, width, height } = shape.box;
  return html`<div
    class="around-${shape.kind}"
    part="mark"
    role="img"
    aria-label=${shape.label}
    .style=${`left:${x}px;top:${y}px;width:${width}px;height:${height}px`}
  ></div>`;
}
