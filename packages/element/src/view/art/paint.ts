import { css, html, svg, type CSSResult, type TemplateResult } from 'lit';
import type { Outline } from './outline.ts';

/** The classes of `artStyles`, without their prefix. */
export type Paint =
  | 'ink'
  | 'robe'
  | 'gold'
  | 'paper'
  | 'skin'
  | 'silk'
  | 'dark'
  | 'auburn'
  | 'lips'
  | 'line'
  | 'dots'
  | 'pearls'
  | 'panel'
  | 'back'
  | 'gilt'
  | 'wire'
  | 'rank'
  | 'bold'
  | 'type';

/** A `type` layer has text in the place of an outline. */
export type Layer = readonly [paint: Paint, outline: Outline, transform?: string];

/** Paints layers from the bottom up, one path each. */
export const picture = (layers: readonly Layer[]): TemplateResult =>
  // prettier-ignore
  html`<svg class="art-card" viewBox="0 0 100 140" aria-hidden="true">${layers.map(
    ([paint, outline, transform = '']) => paint === 'type'
      ? svg`<text class="art-type" x="10" y="42" textLength="26" lengthAdjust="spacingAndGlyphs" transform=${transform}>${outline}</text>`
      : svg`<path class="art-${paint}" d=${outline} transform=${transform}/>`,
  )}</svg>`;

export const artStyles: CSSResult = css`
  .art-card {
    fill: none;
    stroke: #1c2230;
    stroke-width: 0.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .art-ink,
  .art-robe {
    fill: currentColor;
  }
  .art-gold,
  .art-gilt,
  .art-panel {
    fill: var(--_gold);
  }
  .art-paper {
    fill: var(--_paper);
  }
  .art-skin {
    fill: #fbe3cb;
  }
  .art-silk {
    fill: color-mix(in srgb, var(--_back) 45%, #fff);
  }
  .art-dark {
    fill: #1c2230;
  }
  .art-auburn {
    fill: #a8693a;
  }
  .art-lips {
    fill: #c21f30;
  }
  .art-back {
    fill: var(--_back);
  }
  .art-ink,
  .art-lips,
  .art-gilt,
  .art-back {
    stroke: none;
  }
  .art-panel,
  .art-wire,
  .art-pearls {
    stroke: var(--_gold);
    fill-opacity: 0.16;
  }
  .art-dots,
  .art-pearls {
    stroke-width: 2;
  }
  .art-rank,
  .art-bold {
    stroke: currentColor;
    stroke-width: 5.4;
    stroke-linecap: butt;
    stroke-linejoin: miter;
  }
  .art-bold {
    stroke-width: 6.2;
  }
  .art-type {
    fill: currentColor;
    stroke: none;
    font: 700 64px serif;
    text-anchor: middle;
  }
`;
