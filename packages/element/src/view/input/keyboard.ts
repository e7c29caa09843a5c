import { isStock, WASTE } from '@napoleon-solitaire/engine/internal';
import { placesFor } from '../../core/play/grip.ts';
import type { ViewContext } from '../context.ts';
import { type ControlName, press } from '../controls/controls.ts';
import type { Arrangement } from '../felt/arrangement.ts';
import { type Cursor, readingOrder } from './cursor.ts';

interface KeyContext extends ViewContext {
  readonly cursor: Cursor;
  readonly arrangement: Arrangement;
}

/** A control to press, or something else to do. */
type Binding = ControlName | (() => void) | undefined;

/** By `KeyboardEvent.key`, in lower case. */
type KeyMap = Record<string, Binding>;

const PAUSED_KEYS: KeyMap = { p: 'resume', enter: 'resume', ' ': 'resume' };

const replayKeys = ({ state }: KeyContext): KeyMap => ({
  arrowleft: 'back',
  arrowright: 'step',
  home: 'first',
  end: 'last',
  ' ': state.playingBack ? 'pause' : 'play',
});

function playKeys({ state, commands, dialogs, cursor, arrangement: { anchors } }: KeyContext): KeyMap {
  const { hand } = commands;
  const cards = state.session!.game.state;
  const spot = cursor.spot(cards);
  const order = readingOrder(cards, anchors);
  const places = state.held ? placesFor(state.held) : [];
  const vertical = (by: 1 | -1) => () =>
    places.length ? cursor.cycle(cards, places, by) : cursor.climb(cards, anchors, by);
  const digits = [...'1234567890'].map((digit, column) => [digit, () => cursor.goTo(cards, column)]);
  // A host that has taken these controls away does not want their keys either.
  const full = state.display.controls === 'full';
  return {
    ...Object.fromEntries(digits),
    arrowleft: () => cursor.cycle(cards, order, -1),
    arrowright: () => cursor.cycle(cards, order, 1),
    arrowup: vertical(-1),
    arrowdown: vertical(1),
    home: () => cursor.goTo(cards, 0),
    end: () => cursor.goTo(cards, order.at(-1)!),
    w: () => cursor.goTo(cards, WASTE),
    enter: () => hand.tap(spot),
    ' ': () => hand.pickOrPut(spot),
    escape: state.held && (() => hand.putBack()),
    d: () => hand.draw(),
    f: () => hand.bank(spot),
    s: () => dialogs.spread(isStock(spot.pile) ? WASTE : spot.pile),
    u: 'undo',
    r: 'redo',
    h: full ? 'hint' : undefined,
    p: full ? () => commands.togglePause() : undefined,
    '?': 'keys',
  };
}

function shortcut(event: KeyboardEvent): Binding {
  // On a keyboard with no Latin letters, shortcuts go by the key's place: its code is `KeyZ`, say.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}

/** Plain keys count only on the felt. Undo and redo work from the toolbar too. */
function bindingFor(event: KeyboardEvent, context: KeyContext): Binding {
  const { display, paused } = context.state;
  const key = event.key.toLowerCase();
  if (event.altKey || display.mode === 'view') return undefined;
  if (event.ctrlKey || event.metaKey) return shortcut(event);
  if (!(event.target as Element).closest('.felt')) return undefined;
  if (display.mode === 'replay') return replayKeys(context)[key];
  return paused ? PAUSED_KEYS[key] : playKeys(context)[key];
}

/** What a key does, if anything. */
export function keyAction(event: KeyboardEvent, context: KeyContext): (() => void) | undefined {
  const binding = bindingFor(event, context);
  return typeof binding === 'string' ? () => press(context, binding) : binding;
}
