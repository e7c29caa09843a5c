import { type Address, readAddress } from 'napoleon-solitaire/text';
import type { Attributes } from './attributes.ts';
import { mainGames } from './family.ts';
import { linkTo, readLink } from './link.ts';

export const reportOutline = 'What happened:\n\nWhat I expected:\n\n';

/** What the address of the report's page tells: a link that would not open and why, or else a game. */
function factsIn(address: Address & { origin: string }): Attributes {
  const { given } = readAddress(address, ['bad-link', 'error']);
  if (given['bad-link']) return { link: given['bad-link'], error: given.error ?? '' };
  const { attributes } = readLink(address, mainGames[0]!.id);
  return attributes ? { ...attributes, link: address.origin + linkTo(attributes) } : {};
}

/** The text of a problem report: blanks for the player to fill in, then what is needed to reproduce it. */
export function writeReport(address: Address & { origin: string }, page: string, browser: string): string {
  const facts = { ...factsIn(address), page, browser };
  const lines = Object.entries(facts).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
  return reportOutline + lines.join('\n');
}
