import { readOwner } from '../../server/folder/lock';
import type { Location } from './options';

/** The address that a running server on this folder printed. */
export const siteOf = (location: Location) =>
  'folder' in location ? readOwner(location.folder)?.site : undefined;
