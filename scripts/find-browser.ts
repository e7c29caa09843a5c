import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  // The same engine with no window around it, which opens a page in half the time.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((root) =>
    root
      ? [
          join(root, 'Google/Chrome/Application/chrome.exe'),
          join(root, 'Microsoft/Edge/Application/msedge.exe'),
        ]
      : [],
  ),
];

export const findOnPath = (commands: readonly string[]): string | undefined =>
  commands
    .flatMap((command) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command)))
    .find((path) => existsSync(path));

/** The Chromium-based browser to test in: the one in `CHROME_PATH`, on the PATH, or in a usual place. */
export function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH is "${chosen}", but there is no such file.`);
  const found = chosen || (findOnPath(COMMANDS) ?? USUAL_PLACES.find((path) => existsSync(path)));
  if (found) return found;
  throw new Error(
    'The tests need Chromium, Chrome or Edge, and none was found. Install one (on Debian: ' +
      '"sudo apt-get install chromium"; on macOS: "brew install --cask google-chrome"), ' +
      'or set CHROME_PATH to its executable.',
  );
}

/** Keeps the browser off the network. Chromium refuses to start as root with its sandbox on. */
export const chromiumArgs: string[] = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
