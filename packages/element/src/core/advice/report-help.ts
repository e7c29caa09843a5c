import type { Help } from '../table/events.ts';
import type { Table } from '../table/table.ts';

/** Notes for the statistics that the player has had help, unless the game was won without it. */
export function noteHelp(table: Table): void {
  const { scorecard } = table.ownSession!;
  if (scorecard.usedHint || scorecard.stage === 'won') return;
  scorecard.usedHint = true;
  table.markChanged();
}

/** Tells the page of an answer. One that decides nothing is no help. */
export function reportHelp(table: Table, detail: Help, helps: boolean): void {
  table.emit({ name: 'hint', detail });
  if (helps) noteHelp(table);
}
