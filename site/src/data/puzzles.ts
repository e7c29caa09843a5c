/** The last cards of a game on a small table, with one deck and four columns. */
export interface Endgame {
  readonly variant: string;
  readonly position: string;
}

interface Puzzle extends Endgame {
  /** The moves that follow the advice. */
  readonly advice: string;
  /** From there to a win. */
  readonly finish: string;
  /** The moves that look as good, and lose. */
  readonly tempting: string;
}

/** Each is named for its advice, as in the solver's benchmark. */
export const puzzles = {
  timing: {
    variant: 'napoleons-shoulder',
    position: 'columns: QS | KS JS JH QH | KH KC | JC TC; foundations: 8C KD TH TS; stock: QC 9C',
    advice: '2-3',
    finish: '2-f 3-f 2-f 1-f 2-f s w-f 4-f 4-f s w-f 3-f 3-f',
    tempting: '1-3',
  },
  'space-card': {
    variant: 'napoleons-shoulder',
    position:
      'columns: KH JH 9D QH | KD JD QD | JS QS | -; foundations: 7D KC TH TS; waste: TD; stock: 8D KS',
    advice: 's',
    finish: 'w-4 1-4 s w-f 1-f w-f 1-f 4-f 1-f 2-4 2-f 4-f 2-f 3-4 3-f 4-f 4-f',
    tempting: 'w-4',
  },
  variety: {
    variant: 'napoleons-shoulder',
    position:
      'columns: KS KH | JH JS JD QH | 9C QS QD | KC QC JC TC; foundations: 8C 8D TH TS; stock: 9D KD TD',
    advice: '2-1',
    finish: 's w-2 s s w-f 2-f 2-f 3-f w-f 2-f 3-f 3-f 4-f 4-f 4-f 4-f 2-f 1-f 1-f 1-f',
    tempting: '3-1',
  },
  'banking-price': {
    variant: 'napoleons-shoulder',
    position:
      'columns: KC QS JC | 8D JS QH | KD QC QD | KS JD TD 9D; foundations: 7D 8H TC TS; stock: JH 9H KH TH',
    advice: 's',
    finish: 'w-1 s s w-f 1-f s w-f 2-f w-f 2-f 2-f 4-f 4-f 4-f 3-f 1-f 3-f 3-f 1-f 4-f 1-f',
    tempting: '1-f',
  },
  uncover: {
    variant: 'little-napoleon',
    position:
      'columns: #TH #8S #8H JH | #KH QS | #KS #TS 9S | #KD #QH 9H; foundations: 7H 7S QC QD; waste: JS; stock: KC',
    advice: '1-2',
    finish: '1-f 4-f 1-f 3-f 3-f w-f 1-f 2-f 4-f 4-f 2-f 3-f 2-f s w-f',
    tempting: 'w-2',
  },
  'same-suit': {
    variant: 'little-napoleon',
    position: 'columns: #KH #JS JH | #QS #KS JC | #KC #TC #TH QH | #TS QC; foundations: 9C 9H 9S KD',
    advice: '1-3 2-4',
    finish: '3-2x2 3-f 3-f 4-f 4-f 4-f 3-f 2-f 2-f 1-f 1-f 2-1 2-f 1-f',
    tempting: '1-4 2-3',
  },
  order: {
    variant: 'little-napoleon',
    position: 'columns: #KS #TS QS | #QC #TH #JS JH | KH | #QH KC; foundations: 9H 9S JC KD',
    advice: '1-3 2-3',
    finish: '1-f 2-f 2-f 3-f 3-f 2-f 4-f 4-f 3-f 1-f',
    tempting: '2-1',
  },
  'take-back': {
    variant: 'little-napoleon',
    position:
      'columns: #JC JS | #QS #TS JH | #QH KC | #QC KS; foundations: 7H 9S TC KD; waste: TH 8H 9H; stock: KH',
    advice: 'fTC-1 w-1',
    finish: 'w-f 1-f w-f 2-f 2-f 1-f 1-f 2-f 4-f 1-f 4-f 3-f 3-f s w-f',
    tempting: 's',
  },
} satisfies Record<string, Puzzle>;

/** The puzzle that cannot be won: the task is to see why. */
export const kingLock = {
  variant: 'napoleons-shoulder',
  position: 'columns: JH KS TD | QS KH | QC KD JS | QD JC; foundations: 9D TC TH TS; stock: KC JD QH',
  /** Banks every card that can be banked. The Kings that are left are the answer. */
  playOut: '1-f 3-f 4-f s s w-f 4-f 3-f 3-f s w-f',
};
