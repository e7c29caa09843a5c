/** A deal of Napoleon's Shoulder that is lost only because only the waste may fill an empty column. */
export const lockedDeal = {
  deal: '72',
  /** Empties column 9. */
  opening: '9-8 9-4 9-6 9-4',
  /** Moves the King of spades into that space, off both his Aces. */
  escape: '1-9',
  /** From there to a win, when a space takes any card. */
  finish: `
    1-12 1-f 1-f 3-9 7-9 4-7 2-9 10-9 3-10 4-5 6-9 8-9 8-6 8-12 s w-f s w-9 8-f 4-12 4-1 2-1 s 2-8 2-5 3-2
    3-10 6-8 w-8 4-3 4-f s w-f s s s s w-f s w-1 w-8 s s w-9 s s w-2 s s s w-f 5-f s w-1 s w-3 w-2 s 6-1 s
    w-2 6-3 w-1 w-4 6-3 6-8 s s s s w-f s w-8 s w-f s s w-4 w-1 s w-6 10-f 10-f 3-f 10-3 s w-10 5-8 5-f s
    w-5 3-f 3-f w-f s w-f 5-f 5-f 5-9 5-2 w-5 w-2 6-5 w-6 w-3 w-5 s s s w-f s w-9 w-6 s w-f s w-f s s w-3
    s w-4 w-3 5-f 5-f 5-f w-f 11-f 11-5 11-4 11-f s s w-f w-11 s s w-f w-f s s w-f s w-5 w-1 s w-1 s s w-f
    7-f 7-f 8-f s w-f 9-f s s s w-f w-f 3-f 1-f 8-f 8-f 9-f 9-f 12-f w-f 3-f 3-f 9-f 11-f 1-f 12-f 3-f 8-f
    8-f 9-f 12-f 1-f 1-f w-f 3-f 8-f 9-f 12-f 1-f 2-f 4-f 2-f 4-f 1-f 8-f 4-f 9-f 2-f 8-f 10-f 7-3 7-f s
    w-f 1-f 2-f 4-f 5-f 9-f 1-f 5-f 9-f 9-f 10-f 12-f 1-f 2-f w-f 6-f 3-f 6-f 12-f 2-f 10-f 12-f 9-f
  `,
};
