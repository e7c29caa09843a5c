import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/server.ts';

/** Every TypeScript block of the manual, under a file name such as `portal-1.tsx`. */
export const docSnippets = readdirSync(join(root, 'docs'))
  .filter((file) => file.endsWith('.md'))
  .flatMap((file) =>
    [...readFileSync(join(root, 'docs', file), 'utf8').matchAll(/^```(tsx?)\n([^]*?)^```/gm)].map(
      ([, extension, code], index) => ({ name: `${file.slice(0, -3)}-${index + 1}.${extension}`, code }),
    ),
  );
