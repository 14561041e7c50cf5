import { InputError } from '../core/input-error';

/** A call that failed. Its message names the cause and can be shown as it is. */
export class ApiError extends InputError {
  override name = 'ApiError';

  /**
   * @param status 0 when no reply came. Otherwise 400 bad input, 401 signed out, 403 not allowed,
   * 404 unknown, 409 conflict, 413 too large, 429 too often, or 5xx.
   * @param reason A stable word to branch on, such as `stale-draft`. Null unless our SQL refused the call.
   */
  constructor(
    message: string,
    readonly status: number,
    readonly reason: string | null = null,
  ) {
    super(message);
  }

  /** Whether the same call may succeed later. */
  get retryable(): boolean {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

export const UNREACHABLE = 'The backend cannot be reached. Check the connection, and that it is running.';

interface Reply {
  data: unknown;
  error: { message?: string; code?: string; hint?: string | null } | null;
  status: number;
}

/** The result in a reply to a call, in the form that supabase-js gives it. Throws `ApiError`. */
export function unwrap<Result>({ data, error, status }: Reply): Result {
  if (!error) return data as Result;
  // A success status with an error is a page that is not ours, such as a network's sign-in screen.
  if (status < 400) throw new ApiError(UNREACHABLE, 0);
  const reason = error.code?.startsWith('PT') ? error.hint : null;
  const message = error.code && error.message ? error.message : `The backend answered with status ${status}.`;
  throw new ApiError(message, status, reason);
}
