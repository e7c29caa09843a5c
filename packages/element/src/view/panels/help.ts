import { suitOf } from '@napoleon-solitaire/engine';
import { type Pile, pileContents } from '@napoleon-solitaire/engine/internal';
import { html } from 'lit';
import { ruleSentences } from '../../core/words/describe-rules.ts';
import { cardBack, cardFace } from '../art/index.ts';
import type { Panel } from './dialog.ts';
import type { PanelContext } from './panel-context.ts';

export function rulesPanel({ state: { words, session } }: PanelContext): Panel {
  const { rules } = session!.game;
  const items = ruleSentences(rules, words).map((sentence) => html`<li>${sentence}</li>`);
  return {
    title: words.game(rules),
    body: () =>
      html`<ul class="rules">
        ${items}
      </ul>`,
  };
}

export function keysPanel({ state: { words } }: PanelContext): Panel {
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

export function spreadPanel({ state: { words, session } }: PanelContext, pile: Pile): Panel {
  const { state } = session!.game;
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
