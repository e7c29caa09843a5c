/** Why a game is lost. */
export const lossWording = {
  'lost-stuck': 'No move is left.',
  'lost-king-lock':
    'The {card} in column {column} can leave only for a foundation, and cards that it needs are trapped under Kings.',
  'lost-king-twins':
    'The {card} in column {column} and its twin in column {twinColumn} cannot both be banked: cards that they need are trapped under Kings.',
  'lost-column': 'The {card} in column {column} can never be moved.',
  'lost-waste': 'The {card} can never be played from the waste.',
  'lost-searched': 'Every way of playing on comes to a dead end.',
} as const;
