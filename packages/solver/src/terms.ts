/** What a score counts. A weight is the cost of one of each, so that of a good thing is negative. */
class Terms {
  // Each card in a column:
  lowInColumn = 0; // by how low it is
  faceDown = 0;
  deepFaceDown = 0; // by the cards under it
  lowBase = 0; // the bottom card, by how little can be built on it
  unsorted = 0; // not built on the card beneath
  untidyColumn = 0; // the first such in its column
  offSuit = 0; // built on another suit
  overUnsorted = 0; // built, above an unsorted card
  overLower = 0; // somewhere above a lower card
  overOwnSuit = 0; // for each lower card of its suit beneath it
  underKing = 0; // for each card beneath it, if it is a King
  // Each card in the stock or the waste:
  undealt = 0;
  lowUndealt = 0;
  // Each card in the waste:
  wasteDepth = 0; // by the cards under it
  wasteOverLower = 0;
  wasteOverOwnSuit = 0;
  wasteInOrder = 0; // it could host the card beneath
  wasteTwin = 0; // its twin is beneath it
  // The whole position. What is "early" counts for more, the more cards the stock holds.
  unbanked = 0;
  bankedAhead = 0; // banked cards above the height of the lowest foundation
  earlyBank = 0;
  firstSpace = 0;
  space = 0;
  earlySpace = 0;
  earlyWaste = 0;
  variety = 0; // different cards that the tops of the columns would take
  landing = 0; // cards that may be drawn next and could be played
  wasteHost = 0; // cards among the waste's top two that have a host
  wantedNear = 0; // cards that a foundation wants, among the top two of a pile
  wantedShallow = 0; // the same, among the top four
  twinsBlocked = 0; // cards with two copies in the waste or under a higher card of their suit
  // The search:
  move = 0; // each move on the way to the position
  crowd = 0; // positions already visited that differ only in where built cards lie
}

export type Term = keyof Terms;
export type Weights = Readonly<Record<Term, number>>;

/** Read from the members of a class, whose names the build can shorten. */
export const terms = Object.keys(new Terms()) as Term[];
