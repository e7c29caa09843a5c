import { copyFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { shippedLanguages } from '../../packages/element/src/core/words/shipped-languages.ts';
import { writeElementModule, writeLocale, writeReadableModule, writeSingleFile } from './bundle.ts';
import { writeDeclarations } from './declarations.ts';
import { manifest } from './manifest.ts';
import { dist, root } from './paths.ts';

await rm(dist, { recursive: true, force: true });
await writeSingleFile();
await writeElementModule();
for (const name of ['engine', 'solver', 'messages', 'text', 'daily', 'history'] as const)
  await writeReadableModule(name);
for (const { tag } of shippedLanguages) await writeLocale(tag);
writeDeclarations();
await writeFile(join(dist, 'custom-elements.json'), manifest());
for (const name of ['lit', 'idb'])
  await copyFile(
    join(root, `packages/element/node_modules/${name}/LICENSE`),
    join(dist, `${name}-LICENSE.txt`),
  );
