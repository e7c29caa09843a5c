/** Why a move is refused. Each reason states the rule. */
export const refusalWording = {
  'wrong-rank': 'A card goes on one that is a rank higher, so the {card} cannot go on the {host}.',
  'king-on-card': 'A King cannot go on another card in a column.',
  'card-on-ace': 'Nothing goes on an Ace in a column.',
  'needs-same-suit': 'Columns build down in one suit, so the {card} cannot go on the {host}.',
  'needs-other-suit': 'A card never goes on its own suit, so the {card} cannot go on the {host}.',
  'needs-other-color': 'Columns alternate red and black, so the {card} cannot go on the {host}.',
  'space-needs-waste': 'Only the top card of the waste may fill a space.',
  'space-needs-king': 'Only a King may fill a space.',
  'single-cards-only': 'Cards move one at a time in this game.',
  'not-a-run': 'Cards move together only when each is built on the one before.',
  'not-a-suit-run': 'Cards move together only when they run down in one suit.',
  'top-card-only': 'Only the top card of that pile may move.',
  'face-down': 'A face-down card cannot move until it is uncovered.',
  'too-few-cards': 'That column does not have so many cards.',
  'empty-column': 'That column has no card to move.',
  'empty-waste': 'The waste has no card to move.',
  'same-column': 'The card is already in that column.',
  'no-such-column': 'The columns are numbered 1 to {columns}.',
  'no-foundation': 'Foundations climb in suit from the Ace, and none is ready for the {card}.',
  'bank-singly': 'Cards go to the foundations one at a time.',
  'between-foundations': 'Cards do not move between foundations.',
  'no-take-back': 'A card on a foundation stays there in this game.',
  'not-on-foundation': 'The {card} is not on top of a foundation.',
  'to-waste': 'Cards never move to the waste or the stock.',
  'nothing-to-draw': 'The stock and the waste are both empty.',
  'no-passes-left': 'The stock is used up, and no pass is left.',
  'no-game': 'No game has been dealt yet.',
  'too-many-moves': 'A game can have at most {limit} moves.',
};

/** Why input cannot be read. */
export const inputWording = {
  'unknown-option': 'There is no option "{value}". The options are {allowed}.',
  'unknown-attribute': 'There is no attribute "{value}". Did you mean "{nearest}"?',
  'curly-quotes': '{value} is in curly quotes. In a tag, use straight ones, as in deal="5".',
  'unknown-variant': 'No game is called "{value}". Use the id or name of a game, such as "{nearest}".',
  'bad-value': '"{value}" is not allowed. Use {allowed}.',
  'too-many-dealt': 'These columns and depth need {count} cards, but the decks hold {limit}.',
  'bad-deal': '"{value}" is not a deal. Use a whole number from 1 up, of at most 20 digits.',
  'bad-date': '"{value}" is not a date. Write the year, the month and the day, as in 2026-12-29.',
  'rounded-deal': 'So large a number loses digits. Give it as text.',
  'bad-move': '"{value}" is not a move. Moves look like s, w-f, w-5, 3-f, 3-5, 3-5x2 or f7H-5.',
  'bad-comment':
    'The brace in "{value}" has no partner. A comment stands between one pair, and holds no other.',
  'bad-mark': '"{value}" is not a mark. Use a card, a pile or a move, such as 7H, 7H@3, 3, w, f1 or 3-5.',
  'empty-solution':
    'Each line of a solution needs a move, and one line must be right. Write one as "4-2", or several as "4-2 / 4-3".',
  'moves-need-start': 'Moves need a position or a numbered deal to start from.',
  'position-too-long': 'A position can have at most {limit} characters, and this has {count}.',
  'bad-section': '"{value}" is not a section. Use columns, foundations, waste, stock or pass.',
  'repeated-section': 'The {place} section is given twice.',
  'column-count':
    'The position must have as many columns as the game: {limit}, not {count}. Write "columns: 9S 8H | - | …".',
  'bad-card': '"{value}" in {place} is not a card. Write a rank and a suit, such as 7H or 10♥.',
  'misplaced-face-down':
    '#{value} in {place} cannot be face down. Those lie at the bottom of a column, covered.',
  'misplaced-rest': '"..." may stand only once, in the stock or the waste, but is in {place}.',
  'foundation-count': '{value} is one foundation too many: each suit has {limit}.',
  'extra-card': 'There is one {value} too many in {place}: the decks hold {limit}.',
  'missing-cards':
    'The position lacks {count} of its cards: {value}. Add what is missing, or put "..." in the stock.',
  'no-winnable-daily': 'This game has no list of winnable daily deals. Use daily or winnable instead.',
  'bad-card-faces': 'The address must have a place for the name of each card, as in "cards/{card}.svg".',
  'needs-deal': 'Give a deal number, such as 617, or paste a link or a copied game.',
  'repeated-name': '"{value}" is given twice. Keep only one.',
  'paste-too-long': 'Pasted text can have at most {limit} characters, and this has {count}.',
  'cut-short': 'This is cut short, so some of the game is missing. Copy the whole of it again.',
  'bad-snapshot': 'This is not a sound snapshot of a game. {reason}',
  'unknown-game': 'No game with the id "{value}" is kept, with its moves, under the rules of this table.',
  'snapshot-newer': 'This snapshot is from a newer version.',
  'bad-pass': '"{value}" is not a pass of this game. Use {allowed}.',
};

export type RefusalCode = keyof typeof refusalWording;
export type ErrorCode = RefusalCode | keyof typeof inputWording;
