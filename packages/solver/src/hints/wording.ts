/** Why a move is advised. Each phrase completes "This move …". */
export const hintWording = {
  'hint-draw': 'brings up the next card from the stock',
  'hint-redeal': 'starts another pass through the stock',
  'hint-bank': 'banks the {card}',
  'hint-turn-up': 'turns up a card in column {column}',
  'hint-space': 'empties column {column}',
  'hint-waste': 'plays the {card} from the waste',
  'hint-suit': 'joins the {card} to its own suit',
  'hint-uncover': 'uncovers the {card}',
  'hint-to-bank': 'is a step towards banking the {card}',
  'hint-to-turn-up': 'is a step towards turning up a card in column {column}',
  'hint-to-space': 'is a step towards emptying column {column}',
  'hint-to-waste': 'is a step towards playing the {card} from the waste',
  'hint-take-back': 'brings the {card} back into play',
} as const;
