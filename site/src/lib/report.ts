import type { Attributes } from './attributes.ts';
import { linkTo } from './link.ts';

export const reportOutline = 'What happened:\n\nWhat I expected:\n\n';

interface ReportFacts {
  /** The game that was on the table, if there was one. */
  readonly attributes?: Attributes;
  readonly origin: string;
  readonly page?: string;
  readonly browser: string;
}

/** The text of a problem report: blanks for the player to fill in, then what is needed to reproduce it. */
export function writeReport({ attributes, origin, page, browser }: ReportFacts): string {
  const facts = { ...attributes, link: attributes && origin + linkTo(attributes), page, browser };
  const lines = Object.entries(facts).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
  return reportOutline + lines.join('\n');
}
