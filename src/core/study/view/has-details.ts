import type { ShownAction } from './types';

/** Whether there is anything to draw beneath its title and rationale. */
export const hasDetails = ({ details: { fields, body, image } }: Pick<ShownAction, 'details'>) =>
  fields.length > 0 || Boolean(body || image);
