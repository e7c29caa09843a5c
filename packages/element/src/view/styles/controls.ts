import { css, type CSSResult } from 'lit';

export const controlStyles: CSSResult = css`
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }

  :focus-visible:where(:not(.felt)) {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }

  .icon {
    display: block;
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  small {
    color: var(--_muted);
    font-size: 0.82em;
  }

  b {
    font-weight: 600;
  }

  .bar {
    display: flex;
    gap: 0 12px;
    padding-right: 6px;
    border: 1px solid var(--_line);
    border-radius: 0 0 var(--_radius) var(--_radius);
    background: var(--_surface);
    white-space: nowrap;
  }

  .status {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 14px;
    padding-left: 16px;
    contain: strict;
    line-height: 1.2;
    font-variant-numeric: tabular-nums;
  }

  .title {
    display: grid;
    flex: 1;
  }

  .title > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .minimal .title,
  .minimal [part='score'],
  .minimal [part='clock'] {
    display: none;
  }

  .counter {
    min-width: 2.4em;
  }

  .counter > * {
    display: block;
  }

  /* Its width is set from its digits, so that a new number lays out nothing else. */
  .counter b {
    height: 1.2em;
    contain: size layout;
  }

  .tools {
    display: flex;
    min-width: 0;
    padding: 2px 0;
  }

  .tool {
    display: flex;
    flex-direction: column;
    justify-content: center;
    align-items: center;
    gap: 1px;
    min-width: 48px;
    height: 44px;
    padding: 0 7px;
    border-radius: 8px;
    font-size: 11px;
    outline-offset: -2px;
  }

  .tool span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .tool[aria-disabled] {
    opacity: 0.38;
    cursor: default;
  }

  .pill {
    min-height: 36px;
    padding: 4px 14px;
    border: 1px solid var(--_line);
    border-radius: 18px;
    background: var(--_surface);
    font-weight: 600;
  }

  .primary {
    background: var(--_accent);
    color: var(--_surface);
  }

  .close {
    display: grid;
    place-content: center;
    width: 32px;
    height: 32px;
    border-radius: 50%;
  }

  @media (hover: hover) {
    .tool:not([aria-disabled]):hover,
    .pill:not(.primary):hover,
    .close:hover {
      background: color-mix(in srgb, var(--_text) 9%, var(--_surface));
    }
  }

  [data-crowded='borrowing'] .status {
    visibility: hidden;
  }

  @container (width < 860px) {
    .tool[part~='solve'] {
      display: none;
    }
  }

  @container (width >= 620px) {
    .full .status {
      min-width: 25em;
    }

    /* A long message needs more than the counters' width. The controls that make way for it go to the menu. */
    [data-crowded='borrowing'] .full .tools {
      max-width: max(14.5em, 100cqw - 46em);
    }
  }

  @container (width < 620px) {
    .bar.full {
      flex-direction: column;
      padding: 0;
    }

    .full .status {
      flex: none;
      height: 2em;
      gap: 10px;
      padding: 0 10px;
      border-bottom: 1px solid var(--_line);
    }

    .full .title,
    .full .counter {
      display: flex;
      align-items: baseline;
      gap: 0.35em;
      min-width: 0;
      font-size: 0.93em;
    }

    /* A deal's name that does not fit beside the game's goes below it. */
    .full .title {
      flex-wrap: wrap;
      row-gap: 0;
      line-height: 1;
    }

    .full .title > * {
      min-width: 0;
      overflow: clip visible;
    }

    .full .counter {
      flex: none;
    }

    /* A box that is contained has no baseline. */
    .full .counter b {
      contain: size;
    }

    .full .tool {
      flex: auto;
      min-width: 32px;
      padding: 0 3px;
    }
  }

  @container (width < 440px) {
    .full .counter {
      flex-direction: column;
      gap: 0;
      line-height: 1;
    }

    .full .counter b {
      height: 1em;
    }
  }

  @container (width < 360px) {
    .full .status {
      gap: 5px;
      padding: 0 6px;
    }
  }

  @media (forced-colors: active) {
    .primary {
      color: ButtonText;
    }

    .tool[aria-disabled] {
      color: GrayText;
      opacity: 1;
    }
  }
`;
