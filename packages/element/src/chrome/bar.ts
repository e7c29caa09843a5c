import { isWon } from '@napoleon-solitaire/engine';
import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../play/session.ts';
import type { MessageKey } from '../words/messages.ts';
import { formatTime } from '../words/words.ts';
import type { Commands } from './commands.ts';
import { icon, type IconName } from './icons.ts';

type Tool = readonly [name: IconName & MessageKey, run: () => void, enabled?: boolean];

function tools(commands: Commands, session: Session | undefined): Tool[] {
  const { controller, replay } = commands.model;
  const { mode, controls } = controller.display;
  const [canUndo, canRedo] = [!!session?.game.canUndo, !!session?.game.canRedo];
  const back: Tool = [mode === 'replay' ? 'back' : 'undo', commands.undo, canUndo];
  if (mode === 'replay') {
    const first: Tool = ['first', commands.first, canUndo];
    const step: Tool = ['step', commands.redo, canRedo];
    const play: Tool = [replay.playing ? 'pause' : 'play', commands.togglePlayback, canRedo];
    return controls === 'full'
      ? [first, back, play, step, ['last', commands.last, canRedo]]
      : [first, back, step];
  }
  const restart: Tool = ['restart', commands.restart, !!session];
  if (controls === 'minimal') return [back, restart];
  const open = commands.model.playable && !isWon(session!.game.state);
  return [
    back,
    ['redo', commands.redo, canRedo],
    ['hint', commands.hint, open],
    ['solve', commands.solve, open],
    ['new-game', commands.newGame],
    restart,
    ['rules', () => commands.open('rules'), !!session],
    ['menu', () => commands.open('menu'), !!session],
  ];
}

function counters({ model: { controller } }: Commands, { game, start, clock }: Session): TemplateResult {
  const { words, display } = controller;
  const { passes } = game.rules;
  const { pass } = game.state;
  const replay = display.mode === 'replay';
  const counter = (label: MessageKey, part: string, value: string | number): TemplateResult =>
    html`<span class="counter" part=${part}
      ><small>${words.say(label)}</small>
      <b .style=${`min-width:${String(value).length}ch`}>${value}</b></span
    >`;
  const deal = start.position ? '' : words.say('deal-number', { deal: game.deal });
  return html`<span class="title" part="title"><b>${words.game(game.rules)}</b> <small>${deal}</small></span>
    ${counter('pass', 'pass', passes === 'unlimited' ? pass : words.say('pass-of', { pass, passes }))}
    ${counter('moves', 'moves', replay ? `${game.moveCount}/${start.moves.length}` : game.moveCount)}
    ${replay ? nothing : counter('time', 'clock', formatTime(clock.elapsed))}`;
}

/** The strip below the felt: counters and controls. */
export function barView(commands: Commands): TemplateResult | typeof nothing {
  const { controller, error } = commands.model;
  const { session, words, display } = controller;
  if (error || display.mode === 'view' || display.controls === 'none') return nothing;
  // A button that is truly disabled would drop the focus of someone who has just used it.
  const buttons = tools(commands, session).map(
    ([name, run, enabled = true]) =>
      html`<button
        type="button"
        class="tool"
        part="control ${name}"
        aria-disabled=${enabled ? nothing : 'true'}
        @click=${enabled ? run : nothing}
      >
        ${icon(name)}<span>${words.say(name)}</span>
      </button>`,
  );
  return html`<div class="bar ${display.controls}" part="bar">
    <div class="status" part="status">${session && counters(commands, session)}</div>
    <div class="tools" part="toolbar">${buttons}</div>
  </div>`;
}
