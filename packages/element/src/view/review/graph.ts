// The chance of winning through a game, as a picture. The slider that lies over it tells a screen reader the same.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Moment } from '../../core/advice/review/moments.ts';

/** Where a game has no chances, its moments lie on a level line. */
const LEVEL = 0.5;

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** The style that puts a mark on the curve. */
export function placeOn(chances: readonly number[] | undefined, at: number, moveCount: number): string {
  return `left:${percent(at / moveCount)};bottom:${percent(chances?.[at] ?? LEVEL)}`;
}

/** It is stretched to any box, so its units are moves and shares, and its strokes are not scaled. */
export function curveView(
  chances: readonly number[] | undefined,
  moments: readonly Moment[],
  moveCount: number,
): TemplateResult {
  const point = (at: number): string => `${at},${(1 - (chances?.[at] ?? LEVEL)).toFixed(3)}`;
  const line = `M${Array.from({ length: moveCount + 1 }, (_, at) => point(at)).join(' ')}`;
  const turningPoint = moments.find(({ kind }) => kind === 'turning-point');
  const lost =
    turningPoint &&
    svg`<rect class="lost" x=${turningPoint.at} width=${moveCount - turningPoint.at} height="1" />`;
  const shading = svg`<path class="grid" d=${`M0,0H${moveCount}M0,.5H${moveCount}`} />
    <path class="area" d=${`${line}V1H0z`} />${lost}`;
  return html`<svg viewBox="0 0 ${moveCount} 1" preserveAspectRatio="none" aria-hidden="true">
      ${chances ? shading : nothing}
      <path class="curve" d=${line} />
    </svg>
    ${moments.toReversed().map(({ kind, shownAt }) => html`<i class="sign ${kind}" .style=${placeOn(chances, shownAt, moveCount)}></i>`)}`;
}
