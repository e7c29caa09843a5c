export const BUNDLERS = [
  '@babel/core@8.1.9',
  '@babel/preset-env@8.1.5',
  '@rollup/plugin-node-resolve@16.1.0',
  'babel-loader@10.1.1',
  'esbuild@0.28.2',
  'rollup@5.2.1',
  'vite@8.4.5',
  'webpack@5.114.2',
  'webpack-cli@7.3.3',
];

const esbuild = (...flags) => ['esbuild', 'main.js', '--bundle', '--outdir=out', ...flags];
const webpack = (...flags) => ['webpack', '--output-path=out', ...flags];
const vite = (...flags) => ['vite', 'build', '--outDir=out', ...flags];

/** Commands that each turn `bundled/main.js` into `out/main.js`, and the type of script that this is. */
export const BUNDLER_SETTINGS = [
  ['esbuild', 'classic', esbuild()],
  ['esbuild, minified', 'classic', esbuild('--minify')],
  ['esbuild, keeping names', 'classic', esbuild('--minify', '--keep-names')],
  ['esbuild for ES2017', 'classic', esbuild('--target=es2017')],
  ['esbuild for ES2020, in chunks', 'module', esbuild('--target=es2020', '--format=esm', '--splitting')],
  ['webpack for production', 'classic', webpack('--mode=production')],
  ['webpack for development', 'classic', webpack('--mode=development')],
  [
    'webpack with preset-env for Safari 13',
    'classic',
    webpack('--mode=production', '--env=targets=safari 13'),
  ],
  ['webpack with preset-env for ES5', 'classic', webpack('--mode=production', '--env=targets=ie 11')],
  ['Vite', 'module', vite()],
  ['Vite for ES2017', 'module', vite('--target=es2017')],
  ['Rollup', 'module', ['rollup', 'main.js', '--dir=out', '--plugin=node-resolve']],
].map(([name, type, command]) => ({ name, type, command }));
