// Runs the page and the server of docs/saving.md, just as they are printed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame } from 'napoleon-solitaire/engine';
import { solve } from 'napoleon-solitaire/solver';
import { expect, it, onTestFinished } from 'vitest';
import { usePages } from '../support/pages.ts';
import { root } from '../support/server.ts';

const rig = usePages();
const manual = readFileSync(join(root, 'docs/saving.md'), 'utf8');
const example = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(manual)[1];

async function startServer() {
  const cwd = mkdtempSync(join(tmpdir(), 'server-example-'));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/napoleon-solitaire'));
  writeFileSync(join(cwd, 'index.html'), example('html'));
  writeFileSync(join(cwd, 'server.mjs'), example('js'));
  const server = spawn(process.execPath, ['server.mjs'], { cwd, env: { PORT: '0' } });
  onTestFinished(() => (server.kill(), rmSync(cwd, { recursive: true })));
  return String(await once(server.stdout, 'data')).trim();
}

it('keeps a game on the server, and confirms a real win but not a false one', async () => {
  rig.tolerate(/404/);
  const url = await startServer();
  const { moves } = await solve(createGame({ deal: 617 }), { nodeLimit: 2_000_000 });
  const inTable = (page, action, argument?) => page.locator('napoleon-solitaire').evaluate(action, argument);
  const playAll = (table, moves) => moves.forEach((move) => table.play(move));

  const first = await rig.visit(url);
  await first.getByText('Saved').waitFor();
  await inTable(first, playAll, moves.slice(0, 11));
  await inTable(first, (table) => table.undo());
  await expect
    .poll(async () => (await (await fetch(`${url}game`)).json()).undone, { timeout: 60_000 })
    .toBe(1);

  const second = await rig.visit(url);
  await second.getByText('Saved').waitFor();
  expect(await inTable(second, ({ game }) => [game.moveCount, game.canRedo])).toEqual([10, true]);
  await inTable(second, playAll, moves.slice(10));
  await second.getByText('Win confirmed').waitFor();

  const snapshot = await inTable(second, (table) => table.snapshot());
  const body = JSON.stringify({ ...snapshot, turns: snapshot.turns.slice(1) });
  expect(await (await fetch(`${url}game`, { method: 'PUT', body })).text()).toBe('Saved');
});
