import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/server.ts';

/** A user's shell has none of what pnpm, npx and Vitest add to ours. */
export const shellEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(p?npm_(?!config_registry)|NODE_ENV|NODE_PATH|VITEST|(BASE_URL|MODE|DEV|PROD|SSR)$)/i.test(name),
  ),
);

/** Copies the source as it stands, committed or not. Like a fresh clone, the copy has nothing installed or built. */
export function copyWorkingTree(folder: string) {
  const files = execFileSync('git', ['ls-files', '-coz', '--exclude-standard'], {
    cwd: root,
    encoding: 'utf8',
  });
  for (const file of files.split('\0').filter((each) => each && existsSync(join(root, each))))
    cpSync(join(root, file), join(folder, file));
}
