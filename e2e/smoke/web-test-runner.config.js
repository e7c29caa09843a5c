import element from '../../packages/element/web-test-runner.config.js';
import { fileURLToPath } from 'node:url';
import { contentType, readSiteFile } from '../support/server.ts';

const built = fileURLToPath(new URL('../../site/dist', import.meta.url));
let isOnline = true;

/** Serves the built site beside the runner's own files. A test cuts it off with `/network?off`. */
async function serveSite(context, next) {
  if (context.path === '/network') {
    isOnline = context.querystring !== 'off';
    context.status = 204;
    return;
  }
  const body = 'wtr-session-id' in context.query ? undefined : await readSiteFile(built, context.path);
  if (!body) return next();
  context.set('cache-control', 'no-store');
  Object.assign(context, isOnline ? { body, type: contentType(context.path) } : { status: 503 });
}

export default { ...element, files: `${element.rootDir}e2e/smoke/*.test.ts`, middleware: [serveSite] };
