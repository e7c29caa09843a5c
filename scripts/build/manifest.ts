import { readFileSync } from 'node:fs';
import { join } from 'node:path';
// @ts-expect-error The analyzer ships no types for this entry.
import { create, ts } from '@custom-elements-manifest/analyzer/index.js';
import { root } from './paths.ts';

interface Manifest {
  modules: { declarations: { members?: { name: string; privacy?: string; static?: boolean }[] }[] }[];
}

/** The custom elements manifest, from the comments on the element's class. The site's reference is made from it. */
export function manifest(): string {
  const source = readFileSync(join(root, 'packages/element/src/napoleon-solitaire.ts'), 'utf8');
  const modules = [
    ts.createSourceFile('dist/element.js', source, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS),
  ];
  const made: Manifest = create({ modules });
  for (const declaration of made.modules.flatMap(({ declarations }) => declarations)) {
    declaration.members &&= declaration.members.filter((member) => !member.privacy && !member.static);
  }
  return `${JSON.stringify(made, null, 2)}\n`;
}
