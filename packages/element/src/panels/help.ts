import { suitOf } from '@napoleon-solitaire/engine';
import { html } from 'lit';
import { cardBack, cardFace } from '../art/index.ts';
import { pileContents, type PileId } from '../play/piles.ts';
import { ruleSentences } from '../words/describe-rules.ts';
import type { Panel } from './dialog.ts';
import type { Overlay } from './overlay.ts';

export function rulesPanel({ model: { controller } }: Overlay): Panel {
  const { words } = controller;
  const { rules } = controller.session!.game;
  const items = ruleSentences(rules, words).map((sentence) => html`<li>${sentence}</li>`);
  return {
    title: words.game(rules),
    body: () =>
      html`<ul class="rules">
        ${items}
      </ul>`,
  };
}

export function keysPanel({ model: { controller } }: Overlay): Panel {
  const { words } = controller;
  const rows = words
    .say('key-list')
    .split('\n')
    .map((line) => line.split(': '))
    .map(
      ([keys, effect]) =>
        html`<dt><kbd>${keys}</kbd></dt>
          <dd>${effect}</dd>`,
    );
  return { title: words.say('keys'), body: () => html`<dl>${rows}</dl>` };
}

export function spreadPanel({ model: { controller } }: Overlay, pile: PileId): Panel {
  const { words } = controller;
  const { state } = controller.session!.game;
  const { cards, hidden } = pileContents(state, pile);
  const items = cards.map((card, index) =>
    index < hidden
      ? html`<li><div class="card" role="img" aria-label=${words.say('hidden-card')}>${cardBack()}</div></li>`
      : html`<li>
          <div class="card ${suitOf(card)}" role="img" aria-label=${words.card(card)}>
            ${cardFace(card, true)}
          </div>
        </li>`,
  );
  return {
    title: words.pileSize(state, pile, cards.length),
    body: () =>
      html`<p>${words.say('spread-order')}</p>
        <ol class="cards">
          ${items.toReversed()}
        </ol>`,
  };
}
