import { rulesKey } from '@napoleon-solitaire/engine';
import type { Start } from '../game/start.ts';
import { orElse } from './records.ts';
import { closeResult } from './results.ts';
import { readSave, saveName } from './saves.ts';
import type { Store } from './store.ts';

const DAILY_SAVES_KEPT = 7;

/** Keeps the given daily deal's save and the latest others of its rules. An unfinished one that goes is lost. */
export function dropOldDailySaves(store: Store, start: Start): void {
  const others = store
    .names()
    .filter((name) => name.startsWith('daily:') && name.endsWith(`:${rulesKey(start.rules)}`))
    .filter((name) => name !== saveName(start))
    .flatMap((name) => orElse(() => store.read(name, readSave), undefined) ?? [])
    .sort((a, b) => Number(b.start.daily) - Number(a.start.daily));
  for (const save of others.slice(DAILY_SAVES_KEPT - 1)) {
    closeResult(store, save);
    store.setText(saveName(save.start), undefined);
  }
}

const shownName = ({ rules }: Pick<Start, 'rules'>): string => `showing:${rulesKey(rules)}`;

/** Notes for a reload that this tab is on a daily deal, or that it is not. */
export function noteShownDaily(tabStore: Store | undefined, start: Start, shown: boolean): void {
  orElse(() => tabStore?.setText(shownName(start), shown ? saveName(start) : undefined), undefined);
}

/** The name of the daily save that this tab was on. */
export const shownDaily = (tabStore: Store | undefined, start: Pick<Start, 'rules'>): string | undefined =>
  orElse(() => tabStore?.text(shownName(start)), undefined);
