import type { Member } from '../../api/researcher-contract';
import { sentenceCase } from '../../ui';

export type Role = Member['role'];

export const ROLE_MEANINGS: Record<Role, string> = {
  viewer: 'Sees the study, its sessions and results, and can export them under pseudonyms.',
  editor: 'Also writes, publishes, opens and closes the study, and excludes sessions.',
  owner: 'Also sees recruitment IDs, pays, erases, and decides who else has access.',
  creator: 'Creates studies, and sees only those that they make or are invited to.',
  administrator: 'Also decides who else may create studies.',
};

/** Lowest first. A null slug means the installation itself. */
export const roleOptions = (slug: string | null) =>
  (slug ? (['viewer', 'editor', 'owner'] as const) : (['creator', 'administrator'] as const)).map(
    (value) => ({
      value: value as Role,
      label: sentenceCase(value),
    }),
  );
