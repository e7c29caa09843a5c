import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import ts from 'typescript-eslint';

const reachesOutside = {
  regex: '^(\\.\\./)+(packages|engine|solver|element|site)/',
  message: 'Import a package by name.',
};

const useThePileFunctions = "Name piles, and tell their kinds apart, with the engine's piles.ts.";

/** Imports point one way: engine ← solver ← element ← site. */
const importsOnly = (name, allowed) => ({
  files: [`packages/${name}/src/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          reachesOutside,
          { regex: `^(?!${['\\.', ...allowed].join('|')})`, message: `Not a dependency of the ${name}.` },
        ],
      },
    ],
  },
});

export default defineConfig(
  globalIgnores(['**/dist', '**/.astro']),
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      // The type checker knows the globals.
      'no-undef': 'off',
      // Indexing is checked, and `!` marks the places where the bounds are known.
      '@typescript-eslint/no-non-null-assertion': 'off',
      eqeqeq: 'error',
    },
  },
  {
    files: ['{packages/*,site}/src/**/*.ts', 'packages/*/bench/**/*.ts', 'scripts/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['packages/element/src/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  {
    files: ['packages/{engine,solver}/src/**', 'packages/element/src/core/**'],
    rules: {
      'no-restricted-globals': ['error', 'document', 'window', 'localStorage', 'navigator', 'process'],
    },
  },
  {
    files: ['packages/element/src/core/storage/store.ts'],
    rules: { 'no-restricted-globals': ['error', 'document', 'window', 'navigator', 'process'] },
  },
  {
    files: ['packages/*/{src,bench}/**'],
    ignores: ['packages/engine/src/{piles,move}.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'Literal[value=/^[swf]$/]', message: useThePileFunctions },
        {
          selector: 'UnaryExpression[operator="typeof"] Identifier[name=/^(from|to|pile|move)$/]',
          message: useThePileFunctions,
        },
      ],
    },
  },
  // Chai states some assertions as properties.
  {
    files: ['packages/element/test/browser/**'],
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  importsOnly('engine', []),
  importsOnly('solver', ['@napoleon-solitaire/engine']),
  importsOnly('element', ['@napoleon-solitaire/(engine|solver)', 'idb', 'lit']),
  // It holds only the types for JSX.
  { files: ['packages/element/src/react.ts'], rules: { 'no-restricted-imports': 'off' } },
);
