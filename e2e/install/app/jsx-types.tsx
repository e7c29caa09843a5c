import type { NapoleonSolitaire, SolitaireProps } from 'napoleon-solitaire/react';
import { createRef } from 'react';

const shared: SolitaireProps = { forbid: ['hint'], storageKey: 'k', 'auto-bank': 'off' };

export const right = (
  <napoleon-solitaire
    {...shared}
    key="one"
    ref={createRef<NapoleonSolitaire>()}
    className="table"
    lang="de"
    deal={617}
    four-color=""
    take-back={false}
    cardFaces={(card) => `${card.toLowerCase()}.png`}
    onKeyDown={({ currentTarget }) => currentTarget.pause()}
    onsolitaire-win={({ detail, currentTarget }) => detail.time - currentTarget.time}
  >
    Loading
  </napoleon-solitaire>
);

export const wrong = [
  // @ts-expect-error No such mode.
  <napoleon-solitaire mode="watch" />,
  // @ts-expect-error Attributes are checked as properties are.
  <napoleon-solitaire auto-bank="always" />,
  // @ts-expect-error The clock can only be read.
  <napoleon-solitaire time={0} />,
  // @ts-expect-error A function must go by the property.
  <napoleon-solitaire card-faces={() => 'a.png'} />,
  // @ts-expect-error Each event has its own detail.
  <napoleon-solitaire onsolitaire-win={({ detail }) => detail.move} />,
];
