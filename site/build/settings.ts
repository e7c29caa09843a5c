/** What differs from one copy of the site to the next. Each is an environment variable. */
interface SiteSettings {
  /** `SITE_URL`: the origin at which the site is published, if it is known. */
  readonly origin?: string;
  /** `BASE_PATH`, or else the path of `SITE_URL`, with a slash at each end. */
  readonly base: string;
  /** `FEEDBACK_URL`: a web page or a `mailto:` address. */
  readonly feedback?: string;
  /** `PORT`: where the preview and the dev server listen. */
  readonly port: number;
}

type Environment = Readonly<Record<string, string | undefined>>;

function readUrl(env: Environment, name: string, protocols: string[]): URL | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  const url = URL.parse(value);
  if (url && protocols.includes(url.protocol)) return url;
  throw new Error(`${name} is "${value}". Give a whole address that starts with ${protocols.join(' or ')}`);
}

function readPort({ PORT }: Environment): number {
  if (!PORT?.trim()) return 4321;
  if (/^\d+$/.test(PORT.trim()) && Number(PORT) < 65_536) return Number(PORT);
  throw new Error(`PORT is "${PORT}". Give a whole number up to 65535.`);
}

export function readSiteSettings(env: Environment = process.env): SiteSettings {
  const site = readUrl(env, 'SITE_URL', ['https:', 'http:']);
  const folders = (env.BASE_PATH?.trim() || site?.pathname || '').split('/').filter(Boolean);
  return {
    origin: site?.origin,
    base: ['', ...folders, ''].join('/'),
    feedback: readUrl(env, 'FEEDBACK_URL', ['https:', 'http:', 'mailto:'])?.href,
    port: readPort(env),
  };
}
