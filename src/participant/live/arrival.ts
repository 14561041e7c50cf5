import { pageBackend } from '../../api/backend-settings';
import { participantClient } from '../../api/participant-client';
import type { Entry } from '../../api/participant-contract';
import { loadMessages } from '../catalogues';
import type { Messages } from '../messages/en';

export const call = participantClient(pageBackend());

export interface Arrival {
  entry: Entry;
  messages: Messages;
}

/** All that the first screen needs. It is asked for while the code that draws it is still on its way. */
export async function fetchArrival(slug: string): Promise<Arrival> {
  const entry = await call('study_entry', { slug });
  return { entry, messages: await loadMessages(entry.view.language) };
}
