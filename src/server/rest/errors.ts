import { isSqlError, type Role } from '../database/types';

/** A refusal in PostgREST's shape. */
export class RestError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: string | null = null,
    readonly hint: string | null = null,
  ) {
    super(message);
  }

  toJSON() {
    return { code: this.code, details: this.details, hint: this.hint, message: this.message };
  }
}

// PostgREST's table of statuses, by whole SQLSTATE and then by its class. Anything else is a 400.
const CODES_BY_STATUS = {
  400: ['P0001'],
  403: ['0L', '0P', '28'],
  404: ['42883', '42P01'],
  405: ['25006'],
  409: ['23503', '23505'],
  500: '09 25 2D 38 39 3B 40 53400 54 55 57 58 F0 HV P0 XX 42P17'.split(' '),
  503: ['08', '53', '57P01'],
};
const STATUS = new Map(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)])),
);

function statusOf(code: string, role: Role) {
  if (/^PT[2-5]\d\d$/.test(code)) return Number(code.slice(2));
  if (code === '42501') return role === 'anon' ? 401 : 403;
  return STATUS.get(code) ?? STATUS.get(code.slice(0, 2)) ?? 400;
}

export function toRestError(error: unknown, role: Role): RestError {
  if (error instanceof RestError) return error;
  if (!isSqlError(error) || error.severity !== 'ERROR') {
    return new RestError(503, 'PGRST001', 'The database is not available. Try again shortly.');
  }
  return new RestError(statusOf(error.code, role), error.code, error.message, error.detail, error.hint);
}
