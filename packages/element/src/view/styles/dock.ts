import { css, type CSSResult } from 'lit';

export const dockStyles: CSSResult = css`
  /* The cards keep clear of this much at the foot of the felt, whether or not there is a message. */
  .stage {
    --_dock: clamp(3.15em, 8cqh, 4.3em);
  }

  .view .stage {
    --_dock: 0px;
  }

  .dock-area {
    position: absolute;
    inset: auto 0 0;
    min-height: var(--_dock);
    pointer-events: none;
  }

  /* They make the dock as tall as an author's longest comment, up to a point. */
  .placeholders {
    display: grid;
    max-height: 36cqh;
    overflow: hidden;
    visibility: hidden;

    & > * {
      grid-area: 1 / 1;
      margin: 2px 4px 4px;
    }

    & [data-text]::before {
      content: attr(data-text);
    }
  }

  .dock {
    --_borrowed: 0px;
    position: absolute;
    inset: 0 0 calc(-1 * var(--_borrowed));
    display: flex;
    align-items: end;
    gap: 6px;
    padding: 0 4px 4px;
    contain: strict;
    /* What it borrows from the bar becomes felt, so that a message keeps its edge. */
    background: linear-gradient(to top, color-mix(in srgb, var(--_felt) 80%, #000) var(--_borrowed), #0000 0);
  }

  .messages {
    display: flex;
    flex: 1;
    flex-flow: wrap;
    justify-content: center;
    align-items: end;
    gap: 4px;
    min-width: 0;
    max-height: 100%;
    overflow: hidden auto;
    border-radius: 10px;
    scrollbar-width: thin;
  }

  /* Messages that scroll are one box, whose last line fades under an arrow. */
  .messages[tabindex] {
    gap: 0;
    background: var(--_surface);

    &::after {
      content: '\\25be' / '';
      position: sticky;
      bottom: -1px;
      flex: 0 0 100%;
      order: 2;
      padding-top: 0.5em;
      background: linear-gradient(#0000, var(--_surface) 60%);
      line-height: 0.9;
      text-align: center;
      pointer-events: none;
    }
  }

  .messages > *,
  .messages[tabindex],
  .dock > .pill {
    pointer-events: auto;
  }

  .dock > .pill {
    order: 1;
    max-width: 40%;
    min-height: min(44px, var(--_dock) - 4px);
    padding: 0 1.6em;
    border-radius: 22px;
    background: var(--_highlight);
    color: #1f1a08;
    outline-color: #1f1a08;
  }

  .dock :focus-visible {
    outline-offset: -4px;
  }

  .notice .primary {
    outline-color: var(--_surface);
  }

  .storage {
    display: grid;
    order: 1;
    max-width: 100%;
  }

  /* Not hidden, since a live region must be there before it has something to say. */
  .storage:not(:has(*)) {
    position: absolute;
  }

  .notice {
    position: relative;
    display: flex;
    align-items: center;
    gap: 2px 10px;
    max-width: min(100%, 78em);
    min-height: 36px;
    padding: 2px 12px;
    border: 1px solid var(--_line);
    border-radius: 10px;
    background: var(--_surface);
    line-height: 1.2;
  }

  .remarks {
    flex: auto;
    min-width: 0;
  }

  .notice p {
    margin: 0;
    overflow-wrap: anywhere;
  }

  /* An author's comment may have paragraphs. */
  .notice p > * {
    white-space: pre-line;
  }

  .notice small {
    font-size: 0.9em;
  }

  .actions {
    display: flex;
    flex: none;
    gap: 5px;
    max-width: 100%;
    margin-left: auto;
  }

  .messages .pill {
    min-width: 0;
    min-height: 34px;
    padding: 0 0.9em;
    line-height: 1.05;
    overflow-wrap: break-word;
  }

  .notice:has(> .close) {
    padding-right: 40px;
  }

  .notice .close {
    position: absolute;
    top: calc(50% - 16px);
    right: 3px;
  }

  progress {
    flex: none;
    width: 7em;
    accent-color: var(--_accent);
  }

  .refusal,
  .bad {
    box-shadow: inset 4px 0 #d9483b;
  }

  .good {
    box-shadow: inset 4px 0 #37a56b;
  }

  .dock .win {
    box-shadow: inset 0 0 0 2px var(--_gold);
  }

  .grand > span {
    margin-right: 0.2em;
    font-size: 1.4em;
    font-weight: 600;
  }

  /* Where the words and the buttons do not fit side by side, the buttons go below, and stay in view. */
  [data-crowded] .notice {
    flex-wrap: wrap;
  }

  /* A search keeps to one row, so that its bar passes under no button. So does a replay's notice, which has no more. */
  .dock-area .notice:has(progress),
  .listed .dock-area .notice {
    flex-wrap: nowrap;

    & progress {
      flex: 0 1000 auto;
      min-width: 2.5em;
    }
  }

  [data-crowded] .dock {
    padding: 0 2px 3px;
  }

  /* Finish stays where it was. */
  [data-crowded] .dock > .pill {
    margin: 0 2px calc(var(--_borrowed) + 1px) 0;
  }

  [data-crowded] .actions {
    position: sticky;
    z-index: 1;
    bottom: 0;
    background: var(--_surface);
  }

  /* Words that scroll pass behind a whole row, and not around a button. */
  .messages[tabindex] .actions {
    flex-basis: 100%;
    justify-content: end;
  }

  [data-crowded] .messages {
    height: 100%;
    align-items: stretch;
    font-size: 0.93em;

    & .pill {
      padding: 0 0.7em;
      font-size: 0.95em;
    }

    & .notice {
      flex: auto;
      align-content: space-evenly;
      padding: 1px 4px 1px 10px;
      line-height: 1.16;
    }

    & .close {
      top: 0;
      right: 0;
    }

    /* Only the first lines make way for the close button. */
    & .notice:has(> .close) .remarks::before {
      content: '';
      float: right;
      width: 24px;
      height: 26px;
    }

    & .beside-close {
      margin-right: 30px;
    }
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
    margin: 0;
    padding: 0;
    list-style: none;
    font-variant-numeric: tabular-nums;
  }

  /* The counters are still in view, and say the same. */
  [data-crowded='tight'] .dock .figures {
    display: none;
  }

  .middle {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    padding: 6px;
    pointer-events: none;

    & .notice {
      flex-direction: column;
      gap: 14px;
      padding: 24px 44px;
      border-radius: 16px;
      pointer-events: auto;
    }

    & .actions {
      margin: 0;
    }
  }

  .ending {
    grid-template: minmax(0, max-content) / minmax(0, max-content);

    & .notice {
      gap: min(18px, 3cqh);
      padding: min(26px, 4cqh) min(32px, 4cqw);
      overflow: auto;
      border: 2px solid var(--_gold);
      box-shadow: 0 10px 32px #0006;
      text-align: center;
      animation: arrive 0.4s;
    }

    & .grand > span {
      display: block;
      margin: 0 24px;
      font-size: min(1.9em, 7cqh);
    }

    & .figures {
      justify-content: center;
      gap: 8px min(28px, 5cqw);
      margin-top: min(16px, 3cqh);

      & li > * {
        display: block;
      }

      & b {
        font-size: 1.5em;
      }
    }

    & .best {
      color: var(--_accent);
      font-weight: 600;
    }

    & .actions {
      flex-wrap: wrap;
      justify-content: center;
      gap: 8px;
    }

    & .pill {
      min-height: 40px;
      border-radius: 20px;
    }

    & .close {
      top: 4px;
      right: 4px;
    }
  }

  /* It comes up under the finger that made the last move, so at first it takes no tap. */
  @keyframes arrive {
    from,
    to {
      pointer-events: none;
    }
  }

  @container (width < 620px) {
    .play .stage {
      --_dock: clamp(3.9em, 25cqh - 5.4em, 8em);
    }

    /* A puzzle's answer may come with the solver's reason, or with a remark. */
    .puzzle .stage {
      --_dock: clamp(3.9em, 26cqh, 7.4em);
    }

    /* A verdict may come with a cause, the line that fails and a button. */
    .play.coached .stage {
      --_dock: clamp(3.9em, 23cqh, 9em);
    }

    .dock-area .notice {
      flex: auto;
      flex-wrap: wrap;
      padding-block: 3px;
    }

    /* Three buttons need the whole width, so the close button keeps to the first lines. */
    .dock .notice:has(.figures) {
      padding-right: 4px;

      & .remarks {
        padding-right: 28px;
      }

      & .pill {
        min-width: auto;
        padding: 0 0.7em;
      }

      & .close {
        top: 0;
        right: 0;
      }
    }

    .listed .dock-area .notice {
      padding-block: 1px;
    }

    .dock-area .grand small {
      display: block;
    }
  }

  @media (forced-colors: active) {
    .dock > .pill {
      background: ButtonFace;
      color: ButtonText;
    }
  }

  @media print {
    .dock-area {
      display: none;
    }
  }
`;
