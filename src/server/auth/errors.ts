/** A refusal in the shape of Supabase Auth, with its codes, so that the console handles both alike. */
export class AuthError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  toJSON() {
    return { code: this.status, error_code: this.code, msg: this.message };
  }
}
