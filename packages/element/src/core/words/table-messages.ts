/** The wording of the felt's layout, its sounds and its help with runs. */
export const tableMessages = {
  layout: 'Columns',
  'layout-auto': 'To fit the screen',
  'layout-row': 'In one row',
  'run-assist': 'Move runs card by card',
  'run-assist-on': 'On',
  'run-assist-off': 'Off',
  'run-assisted': '{reason} So the table took this run across in {count} moves.',
  'spread-play': 'Choose a card to play it.',
  sound: 'Sound',
};
