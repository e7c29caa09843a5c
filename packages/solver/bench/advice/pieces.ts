// The site's advice for each main game, in the order of its ladder.
import * as habits from './habits.ts';
import type { Habit } from './simple-player.ts';

export interface Piece {
  /** Also the name of its puzzle on the site. */
  readonly id: string;
  readonly title: string;
  /** The id of the part of the hint player's judgement that matches it. */
  readonly part: string;
  readonly habit: Habit;
  /** The habit in words. */
  readonly rule: string;
}

const spareLowCards = {
  title: 'Keep off the low cards',
  part: 'low-cards',
  habit: habits.spareLowCards,
  rule: 'Move cards off lower ones, and to the column with the fewest lower cards.',
};

/** The habits that did most for the simple player on other deals come first. */
export const piecesFor: Readonly<Record<string, readonly Piece[]>> = {
  'napoleons-shoulder': [
    { id: 'shoulder-low-cards', ...spareLowCards },
    {
      id: 'wanted',
      title: 'Dig for the next card',
      part: 'wanted',
      habit: habits.digForWanted,
      rule: 'Dig where a card that could be banked is within three of the top, and do not build there.',
    },
    {
      id: 'variety',
      title: 'Keep variety on top',
      part: 'variety',
      habit: habits.keepVariety,
      rule: 'Prefer the move that leaves more different ranks on top.',
    },
    {
      id: 'timing',
      title: 'Time your spaces',
      part: 'timing',
      habit: habits.timeSpaces,
      rule: 'Move a column’s last card to a host only when the waste’s card has nowhere to go.',
    },
    {
      id: 'shoulder-suit',
      title: 'Build in suit',
      part: 'same-suit',
      habit: habits.leanToSuit,
      rule: 'Other things being equal, put a card on its own suit.',
    },
    {
      id: 'space-card',
      title: 'Choose the card for a space',
      part: 'space-card',
      habit: habits.chooseSpaceCard,
      rule: 'Fill a space only with a card within four ranks of its foundation, or a host for a card in the way.',
    },
    {
      id: 'banking-price',
      title: 'Banking has a price',
      part: 'banking-price',
      habit: habits.keepLastHost,
      rule: 'Do not bank the only top card of its rank while a card that could go on it is still to come.',
    },
  ],
  'little-napoleon': [
    {
      id: 'same-suit',
      title: 'Prefer a host of the same suit',
      part: 'same-suit',
      habit: habits.buildInSuit,
      rule: 'Move a card to its own suit when it can go there, and be slow to move it away.',
    },
    { id: 'little-low-cards', ...spareLowCards },
    {
      id: 'take-back',
      title: 'Take a card back for a host',
      part: 'take-back',
      habit: habits.takeBackHost,
      rule: 'Take a card back when it can host a card in the way that has no other.',
    },
    {
      id: 'order',
      title: 'Plan the whole sequence',
      part: 'order',
      habit: habits.moveHostFirst,
      rule: 'Be slow to build on a card that is in the way and could move first.',
    },
    {
      id: 'waste',
      title: 'Work for the waste’s card',
      part: 'waste',
      habit: habits.hostWaste,
      rule: 'When the waste’s card has no host, prefer a move that uncovers one.',
    },
    {
      id: 'uncover',
      title: 'Uncover hidden cards',
      part: 'uncover',
      habit: habits.uncover,
      rule: 'Prefer a move that turns up a card, and next one that digs towards a hidden card.',
    },
  ],
};
