// Runs a command with the pinned toolchain, on a machine that has only Node 20 and npm.
// The arguments are those of `pnpm exec`, so `-c` takes a line for the shell.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const PNPM_VERSION = '12.30.1';
const NODE_VERSION = '24.18.1';

const root = fileURLToPath(new URL('..', import.meta.url));

/** @returns {string[]} The package that holds a new enough Node, or nothing when this one will do. */
function nodePackage() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 24 || (major === 24 && minor >= 18)) return [];
  const { platform, arch } = process;
  const prefix = platform === 'darwin' && arch === 'arm64' ? 'node-bin' : 'node';
  return [`${prefix}-${platform === 'win32' ? 'win' : platform}-${arch}@${NODE_VERSION}`];
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {void}
 */
function run(command, args) {
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(command, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: root,
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', SOLITAIRE_LAUNCHED_IN: root },
    stdio: 'inherit',
    shell,
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const exec = ['exec', ...process.argv.slice(2)];
if (process.env.SOLITAIRE_LAUNCHED_IN === root) {
  // One script has called another, so the tools are installed and on the PATH.
  run('pnpm', exec);
} else {
  const packages = [`pnpm@${PNPM_VERSION}`, ...nodePackage()].flatMap((name) => ['-p', name]);
  run('npx', ['--yes', ...packages, 'pnpm', 'install', '--frozen-lockfile']);
  run('npx', ['--yes', ...packages, 'pnpm', ...exec]);
}
