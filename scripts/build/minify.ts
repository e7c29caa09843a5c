import { minify } from 'terser';
import { minifySync } from 'vite';
import type { Output } from './bundle.ts';
import { innerNames } from './inner-names.ts';

/** A page in another encoding reads a plain script in that encoding. */
const escapeUnicode = (code: string): string =>
  code.replace(/[^\0-~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Names from the commonest letters gzip better than shorter ones from the whole alphabet. */
function shortName(index: number): string {
  const letters = 'etnrisoalcudfh';
  const rest = Math.floor(index / letters.length);
  return (rest ? shortName(rest - 1) : '') + letters[index % letters.length]!;
}

/** Terser shortens the inner member names, alike in every chunk of the bundle. Oxc then finds a little more. */
export async function minifyChunks(chunks: Output[], module: boolean): Promise<Output[]> {
  // Lit and the bundler's helpers are out of the type checker's sight, so the names that they use stay too.
  const theirs = new Set(chunks.flatMap(({ foreignCode }) => foreignCode?.match(/\w+/g) ?? []));
  const regex = new RegExp(`^(${innerNames.filter((name) => !theirs.has(name)).join('|')})$`);
  // Terser sees one chunk at a time, and would give out a short name that another chunk has for its own.
  const reserved = chunks.flatMap(({ code }) => code.match(/(?<=\.)\w\w?\b|\b\w\w?(?=:)/g) ?? []);
  const properties = { regex, reserved, builtins: true, nth_identifier: { get: shortName } };
  const nameCache = {};
  const files: Output[] = [];
  // The table's own chunk is the biggest, and gets the shortest names.
  for (const { fileName, code } of chunks.toSorted((a, b) => b.code.length - a.code.length)) {
    const options = {
      module,
      nameCache,
      mangle: { properties },
      compress: {
        passes: 3,
        pure_getters: true,
        keep_fargs: false,
        ecma: 2020 as const,
        unsafe_arrows: true,
        collapse_vars: false,
        sequences: false,
      },
    };
    const { code: short } = await minify(code, options);
    Object.assign(nameCache, { vars: undefined });
    const result = minifySync(fileName, short!, { module, compress: { target: 'es2022' } });
    if (result.errors.length) throw new Error(result.errors.map(({ message }) => message).join('\n'));
    files.push({ fileName, code: module ? result.code : escapeUnicode(result.code) });
  }
  return files;
}
