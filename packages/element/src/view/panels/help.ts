import { isColumn, type Pile, pileContents, suitOf } from '@napoleon-solitaire/engine';
import { html } from 'lit';
import { ruleSentences } from '../../core/words/describe-rules.ts';
import { cardBack, deckOf, faceIn } from '../art/index.ts';
import type { Panel } from './dialog.ts';
import type { PanelContext } from './panel-context.ts';

export function rulesPanel({ state: { words, session, title } }: PanelContext): Panel {
  const { rules } = session!.game;
  const items = ruleSentences(rules, words).map((sentence) => html`<li>${sentence}</li>`);
  return {
    title,
    body: () =>
      html`<ul class="rules">
        ${items}
      </ul>`,
  };
}

/** The lines of `key-list` that a host can forbid, by how they begin. */
const FORBIDDABLE_KEYS = { hint: /^H\b/, undo: /^U\b/, redo: /^R\b/ };

export function keysPanel({ state }: PanelContext): Panel {
  const { words } = state;
  const gone = (['hint', 'undo', 'redo'] as const).filter((name) => !state.offers(name));
  const rows = words
    .say('key-list')
    .split('\n')
    .filter((line) => !gone.some((name) => FORBIDDABLE_KEYS[name].test(line)))
    .map((line) => line.split(': '))
    .map(
      ([keys, effect]) =>
        html`<dt><kbd>${keys}</kbd></dt>
          <dd>${effect}</dd>`,
    );
  return { title: words.say('keys'), body: () => html`<dl>${rows}</dl>` };
}

/** Every card of a pile, side by side. Choosing one that could be tapped on the felt does as that tap would. */
export function spreadPanel({ state: table, commands, dialog }: PanelContext, pile: Pile): Panel {
  const { words, positionId } = table;
  const { state } = table.session!.game;
  const { cards, hidden } = pileContents(state, pile);
  const canChoose = (index: number): boolean =>
    table.playable && index >= hidden && (isColumn(pile) || index === cards.length - 1);
  const choose = (index: number): void => {
    dialog.close();
    // A script may have played while the panel was open.
    if (!table.playable || table.positionId !== positionId) return;
    commands.hand.release();
    commands.hand.tap({ pile, index });
  };
  const deck = deckOf(table);
  const items = cards.map((card, index) => {
    const picture =
      index < hidden
        ? html`<div class="card" role="img" aria-label=${words.say('hidden-card')}>${cardBack()}</div>`
        : html`<div class="card ${suitOf(card)}" role="img" aria-label=${words.card(card)}>
            ${faceIn(deck, card, true)}
          </div>`;
    return html`<li>
      ${canChoose(index) ? html`<button type="button" @click=${() => choose(index)}>${picture}</button>` : picture}
    </li>`;
  });
  const invitation = isColumn(pile) && canChoose(cards.length - 1) ? words.say('spread-play') : '';
  return {
    title: words.pileSize(state, pile, cards.length),
    body: () =>
      html`<p>${words.say('spread-order')} ${invitation}</p>
        <ol class="cards">
          ${items.toReversed()}
        </ol>`,
  };
}
