import { css, type CSSResult } from 'lit';

export const annotationStyles: CSSResult = css`
  #marks {
    position: absolute;
    z-index: 270;
    inset: 0;
    color: #ff8a1f;
    pointer-events: none;
    forced-color-adjust: none;

    & > * {
      position: absolute;
    }
  }

  .paused #marks {
    display: none;
  }

  /* Every mark has a dark edge, so that it shows on cards, on any felt, and in print without colour. */
  .around-card,
  .around-pile {
    border-radius: var(--solitaire-card-radius, calc(var(--_width) * 0.07));
    outline: 3px solid;
    box-shadow: 0 0 0 4px #1c1206;
  }

  .around-card {
    background: color-mix(in srgb, currentColor 20%, #0000);
  }

  .arrow {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: currentColor;
    fill-opacity: 0.92;
    stroke: #1c1206;
    stroke-linejoin: round;
  }

  .move-list {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 4px 8px;
    overflow: hidden auto;
    scrollbar-width: thin;

    & button {
      min-height: 26px;
      padding: 0 5px;
      border-radius: 6px;
      font-size: 0.93em;
      white-space: nowrap;
    }

    /* Sets a move's number apart from a rank that follows it. */
    & button:not(:first-child) small::after {
      content: '.' / '';
    }

    & [aria-current] {
      background: var(--_accent);
      color: var(--_surface);
      font-weight: 600;

      & small {
        color: inherit;
      }
    }

    & p {
      margin: 3px 0 6px;
      padding: 2px 0 2px 9px;
      border-left: 3px solid var(--_line);
      overflow-wrap: anywhere;
      white-space: pre-line;
    }

    & [aria-current] + p {
      border-color: var(--_accent);
    }
  }

  .seek {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
    padding: 4px 10px;
    border-top: 1px solid var(--_line);

    & input {
      flex: 1000 1 6em;
      min-width: 0;
      height: 32px;
      margin: 0;
      accent-color: var(--_accent);
    }

    & .pill {
      flex: auto;
      padding-inline: 10px;
      font-size: 0.86em;
    }

    & [aria-disabled] {
      opacity: 0.38;
      cursor: default;
    }
  }

  @container (width >= 800px) or ((width >= 560px) and (height < 480px)) {
    .seek input {
      flex-basis: 100%;
    }
  }

  @media (hover: hover) {
    .move-list button:not([aria-current]):hover {
      background: var(--_line);
    }
  }

  @media (forced-colors: active) {
    .move-list [aria-current] {
      outline: 2px solid Highlight;
      color: ButtonText;
    }
  }

  /* Paper does not scroll, so a replay must make room for its whole list. */
  @media print {
    .listed .tools,
    .seek {
      display: none;
    }

    .listed .status {
      min-height: 2.6em;
    }

    /* In a page, it grows over as many sheets as that takes. */
    :host:has(.grows) {
      height: auto !important;
      max-height: none !important;
      aspect-ratio: auto !important;
      break-inside: auto;
    }

    .sizer:has(+ * .grows) {
      display: none;
    }

    .padding:has(.grows) {
      position: static;
      display: block;
      padding: 0;
    }

    .frame:has(.grows) {
      contain: none;
      container-type: inline-size;

      & .stage {
        flex: none;
        height: min(56cqw, 70vh);
      }

      & .notes {
        height: auto;
        contain: none;
      }

      & .move-list {
        flex: none;
        overflow: visible;
      }
    }

    /* An iframe cannot grow, so there the list runs on, in type that gives each letter an equal square of the panel. */
    .notes.shrinks {
      height: 45cqh;
      container-type: size;
    }

    .shrinks .move-list {
      /* The tangent of the angle is a length as a plain number. */
      --_area: calc(tan(atan2(100cqw, 1px)) * tan(atan2(100cqh, 1px)));
      font-size: min(1em, 1px * sqrt(var(--_area) / var(--_letters)));

      & button {
        min-height: 0;
        padding: 0 0.3em;
        font-weight: 600;
      }

      & p {
        display: inline;
        padding: 0;
        border: 0;
        white-space: normal;
      }
    }
  }
`;
