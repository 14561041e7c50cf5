import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { operatorOf } from '../../src/cli/backend/operator';
import { restoreBackup } from '../../src/server/backup/restore';
import { writeBackup } from '../../src/server/backup/write';
import { freshDatabase, projectMigrations } from '../../src/server/testing/database';
import { scratchFolder } from '../../src/testing/cli';
import { useLab } from './testing/lab';

const lab = useLab();
const folder = scratchFolder();
afterAll(folder.remove);
const backup = join(folder.path, 'backup');

const rolesIn = async (client, slug) =>
  Object.fromEntries(
    (await client.call('list_members', { slug })).map(({ user_id, role }) => [user_id, role]),
  );

// A restore writes columns of Supabase's accounts that @supabase/lite lacks.
test.skipIf(process.env.TEST_BACKEND)(
  'a restore gives back no access that was taken away, and another lab gets the backup’s teams',
  async () => {
    const administrator = await lab.account(null, 'administrator');
    const [kept, deleted] = [await lab.study(), await lab.study({}, {}, { synthetic: true })];
    const [removed, demoted] = [await lab.account(kept.slug, 'owner'), await lab.account(kept.slug, 'owner')];
    const viewer = await lab.account(deleted.slug, 'viewer');
    const leaver = await lab.account(null, 'creator');
    await leaver.call('redeem_invitation', {
      token: (await deleted.call('create_invitation', { role: 'owner' })).token,
    });
    const revoked = await kept.call('create_invitation', { role: 'owner' });
    const backedUp = await rolesIn(lab.service, kept.slug);
    await writeBackup(lab.backend.database, backup);

    await kept.call('set_member_role', { user_id: removed.id, role: null });
    await kept.call('set_member_role', { user_id: demoted.id, role: 'viewer' });
    await kept.call('revoke_invitation', { id: revoked.id });
    await lab.service.call('set_member_role', { slug: null, user_id: leaver.id, role: null });
    await lab.sql('delete from lab.studies where slug = $1', [deleted.slug]);
    const joined = await lab.account(kept.slug, 'editor');
    const open = await kept.call('create_invitation', { role: 'viewer' });
    await restoreBackup(lab.backend.database, backup, projectMigrations());

    const owner = { [administrator.id]: 'owner' };
    expect(await rolesIn(lab.service, null)).toEqual({ [administrator.id]: 'administrator' });
    expect(await rolesIn(lab.service, kept.slug)).toEqual({
      ...owner,
      [demoted.id]: 'viewer',
      [joined.id]: 'editor',
    });
    expect(await rolesIn(lab.service, deleted.slug)).toEqual({ ...owner, [viewer.id]: 'viewer' });
    expect(await lab.anon.call('peek_invitation', { token: revoked.token })).toBeNull();
    expect(await lab.anon.call('peek_invitation', { token: open.token })).toMatchObject({ role: 'viewer' });

    const other = await freshDatabase();
    onTestFinished(other.close);
    await other.exec(`
    with account as (
      insert into auth.users (id, email, encrypted_password) values (gen_random_uuid(), 'other@example.org', '')
      returning id)
    insert into lab.members (user_id, role) select id, 'administrator' from account`);
    await restoreBackup(other, backup, projectMigrations());
    expect(await rolesIn(await operatorOf(other), kept.slug)).toEqual(backedUp);
  },
);
