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
    padding: 0 6px 0 16px;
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
    padding: 2px 0;
  }

  .tool {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1px;
    min-width: 48px;
    height: 44px;
    padding: 0 7px;
    border-radius: 8px;
    font-size: 11px;
    outline-offset: -2px;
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

  .dock {
    position: absolute;
    inset: 8px;
    display: flex;
    flex-direction: column;
    justify-content: end;
    align-items: center;
    gap: 6px;
    pointer-events: none;
  }

  .dock button {
    pointer-events: auto;
  }

  .dock > .pill {
    min-height: 44px;
    padding: 0 32px;
    border-radius: 22px;
    background: var(--_highlight);
    color: #1f1a08;
    box-shadow: 0 4px 16px #0006;
    outline-color: var(--_ink);
  }

  .storage {
    order: 1;
    margin-top: -6px;
  }

  .storage > * {
    margin-top: 6px;
  }

  .notice {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    max-width: 52em;
    padding: 8px 14px;
    border: 1px solid var(--_line);
    border-radius: 10px;
    background: var(--_surface);
    box-shadow: 0 4px 16px #0005;
  }

  .notice:has(button) {
    padding-right: 44px;
    pointer-events: auto;
  }

  .notice p {
    flex: auto;
    margin: 0 4px 0 0;
    overflow-wrap: anywhere;
  }

  .notice small {
    display: block;
  }

  .notice .close {
    position: absolute;
    top: 10px;
    right: 6px;
  }

  /* Below a remark, a notice shrinks to its buttons, so that the two hide as few cards as they can. */
  .with-remark > .notice:has(button):not(.win) {
    justify-content: center;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    pointer-events: none;

    & p {
      display: none;
    }

    & button {
      position: static;
      background: var(--_surface);
      color: var(--_text);
      box-shadow: 0 2px 8px #0005;
    }
  }

  progress {
    width: 7em;
    accent-color: var(--_accent);
  }

  .refusal,
  .bad {
    border-left: 4px solid #d9483b;
  }

  .good {
    border-left: 4px solid #37a56b;
  }

  .notice.win {
    flex-direction: column;
    gap: 14px;
    margin: auto;
    padding: 24px 44px;
    border-radius: 16px;
    text-align: center;
  }

  .win p {
    margin: 0;
    font-size: 1.75em;
    font-weight: 600;
  }

  .win small {
    font-size: 0.57em;
    font-weight: 400;
  }

  @container (width < 860px) {
    .tool[part~='solve'] {
      display: none;
    }
  }

  @container (width < 620px) {
    .bar.full {
      flex-direction: column;
      padding: 0 2px;
    }

    .full .status {
      flex: none;
      height: 40px;
      gap: 10px;
      padding: 0 10px;
      border-bottom: 1px solid var(--_line);
    }

    .full .tool {
      flex: auto;
      min-width: 0;
      padding: 0;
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
