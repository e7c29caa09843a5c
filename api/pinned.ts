import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Report } from './describe-package.ts';

const REPORT_FOLDER = fileURLToPath(new URL('report', import.meta.url));

export function readPinned(folder = REPORT_FOLDER): Report {
  const linesOf = (file: string): string[] =>
    readFileSync(join(folder, file), 'utf8').split(/\r?\n/).filter(Boolean);
  return Object.fromEntries(readdirSync(folder).map((file) => [basename(file, '.txt'), linesOf(file)]));
}

/** The lines of one report that another lacks, each after the name of its file. */
export const linesMissing = (from: Report, wanted: Report): string[] =>
  Object.entries(wanted).flatMap(([name, lines]) =>
    lines.filter((line) => !from[name]?.includes(line)).map((line) => `${name}.txt: ${line}`),
  );

/** Records what is new, and returns it. Throws, and writes nothing, if a pinned line no longer holds. */
export function pinAdditions(current: Report, folder = REPORT_FOLDER): string[] {
  const pinned = readPinned(folder);
  const lost = linesMissing(current, pinned);
  if (lost.length)
    throw new Error(
      ['Nothing was recorded, since these are released and no longer hold:', ...lost].join('\n'),
    );
  for (const [name, lines] of Object.entries(current))
    writeFileSync(join(folder, `${name}.txt`), `${lines.join('\n')}\n`);
  return linesMissing(pinned, current);
}
