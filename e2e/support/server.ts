import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
  '.xml': 'application/xml',
  '.woff2': 'font/woff2',
};

const fileAt = (path: string) => (path.endsWith('/') ? `${path}index.html` : path);

export const contentType = (path: string) => TYPES[extname(fileAt(path))] ?? 'application/octet-stream';

/** The file of a folder that an address means, if there is one. */
export const readSiteFile = (folder: string, path: string) =>
  readFile(join(folder, normalize(fileAt(`/${path}`)))).catch(() => undefined);

export interface Page {
  body: string;
  status?: number;
  headers?: Record<string, string>;
}

/**
 * Serves a folder on a free loopback port, under `base`, with its 404.html for what is missing.
 * What a test puts in `pages`, by path, is served first.
 */
export async function serve(folder: string, base = '/') {
  const pages = new Map<string, Page>();
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url!, 'http://localhost').pathname);
    const type = contentType(path);
    const page = pages.get(path);
    const read = (name: string) => readSiteFile(folder, name);
    const body = page?.body ?? (path.startsWith(base) ? await read(path.slice(base.length)) : undefined);
    if (body !== undefined)
      response.writeHead(page?.status ?? 200, { 'content-type': type, ...page?.headers }).end(body);
    else if (path === '/favicon.ico') response.writeHead(204).end();
    else response.writeHead(404, { 'content-type': TYPES['.html'] }).end(await read('404.html'));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { origin, url: origin + base, pages, close };
}
