import type { Replaying } from '../table/activity.ts';
import { Playback } from '../table/playback.ts';
import type { Table } from '../table/table.ts';

/** A replay's moves lie among the turns to be redone, so to play it is to redo them one by one. */
export const replayOn = (table: Table): Replaying => ({
  name: 'replaying',
  playback: new Playback(table, {
    next: () => table.redo('table') && !!table.session?.game.canRedo,
    comment: () => table.commentary.comment,
  }),
});

/** Goes to the position after so many turns of a replay. */
export function seek(table: Table, turns: number): void {
  table.change(() => {
    table.activity.playback?.pause();
    const by = turns - (table.session?.done.length ?? turns);
    if (by > 0) table.redo('player', by);
    if (by < 0) table.undo('player', -by);
  });
}
