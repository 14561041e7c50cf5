/** A fault in what a user supplied. Its message names the cause and is shown as it is, with no stack. */
export class InputError extends Error {
  override name = 'InputError';
}
