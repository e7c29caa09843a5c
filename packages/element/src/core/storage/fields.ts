// Checks on the fields of a stored record. A reader throws when its record is damaged.

type Check = (value: unknown) => boolean;

export const isText: Check = (value) => typeof value === 'string';
export const isFlag: Check = (value) => typeof value === 'boolean';
export const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
export const isTextList: Check = (value) => Array.isArray(value) && value.every(isText);

export const isOneOf =
  (...words: unknown[]): Check =>
  (value) =>
    words.includes(value);

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

export class BadFieldError extends TypeError {
  readonly field: string;

  constructor(field: string) {
    super(`Bad or missing "${field}".`);
    this.field = field;
  }
}

export const badField = (field: string): TypeError => new BadFieldError(field);

export function checked<T>(record: unknown, checks: Record<keyof T, Check>): T {
  for (const [field, check] of Object.entries<Check>(checks)) {
    if (!isObject(record) || !check(record[field])) throw badField(field);
  }
  return record as T;
}
