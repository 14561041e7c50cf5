import { pageBackend } from '../../api/backend-settings';
import { participantClient } from '../../api/participant-client';
import type { Entry } from '../../api/participant-contract';
import { recruitOf, slugOf } from '../../api/recruitment-links';

export const call = participantClient(pageBackend());

/** All that the first screen needs. It is asked for while the code that draws it is still on its way. */
export async function fetchEntry(name: string): Promise<Entry> {
  const { source, id, submission, test } = recruitOf(new URL(location.href));
  // A service's ID names a person, so it stays here until they have agreed.
  const link = { source, submission, test, id: source === 'personal' || source === 'lab' ? id : undefined };
  return call('study_entry', { slug: slugOf(name), link });
}
