import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../src/server/backup/restore';
import { writeBackup } from '../../src/server/backup/write';
import { projectMigrations } from '../../src/server/testing/database';
import { scratchFolder } from '../../src/testing/cli';
import { useLab } from './testing/lab';
import { browser, consented, finished } from './testing/person';

const lab = useLab();
const keysOf = async (study) => (await study.call('list_test_links')).map(({ key }) => key);
const by = (key) => ({ source: 'open', test: key });
const setRole = (slug, { id }, role) => lab.service.call('set_member_role', { slug, user_id: id, role });

const REPLACING = {
  'an editor asks': ({ slug }, editor) => editor.call('replace_test_links', { slug }),
  'an editor is removed': ({ slug }, editor) => setRole(slug, editor, null),
  'an editor is made a viewer': ({ slug }, editor) => setRole(slug, editor, 'viewer'),
  'an editor leaves the team': async (_, editor) => {
    const { token } = await lab.service.call('create_invitation', { slug: null, role: 'creator' });
    await editor.call('redeem_invitation', { token });
    await setRole(null, editor, null);
  },
  'an editor’s account is deleted': (_, { id }) => lab.sql('delete from auth.users where id = $1', [id]),
};

test.each(Object.keys(REPLACING))('old links start nothing once %s, and tests carry on', async (cause) => {
  const [study, other] = [await lab.study(), await lab.study()];
  const editor = await lab.account(study.slug, 'editor');
  const [old, others] = [await keysOf(study), await keysOf(other)];
  const tester = await consented(lab, study, by(old[1]));
  await REPLACING[cause](study, editor);

  for (const key of old) {
    const entry = await lab.anon.call('study_entry', { slug: study.slug, link: by(key) });
    expect([entry.standing, await browser(lab, study, by(key)).start()]).toEqual([
      'unknown-link',
      'unknown-link',
    ]);
  }
  expect(await tester.start()).toBe('resumed');
  expect((await tester.assign()).arm).not.toBeNull();
  await finished(lab, study, by((await keysOf(study))[2]));
  const sessions = await lab.sql(
    `select p.test, p.condition from lab.sessions p join lab.studies s on s.id = p.study_id
     where s.slug = $1 order by p.id`,
    [study.slug],
  );
  expect(sessions).toEqual(['AUTO', 'HITL'].map((condition) => ({ test: 'link', condition })));
  expect(await keysOf(other)).toEqual(others);
});

test('links stay while nobody loses the right to edit', async () => {
  const study = await lab.study();
  const keys = await keysOf(study);
  const [editor, viewer] = [await lab.account(study.slug, 'editor'), await lab.account(study.slug, 'viewer')];
  await lab.account(study.slug, 'owner');
  for (const role of ['owner', 'editor']) await setRole(study.slug, editor, role);
  await setRole(study.slug, viewer, null);
  expect(await keysOf(study)).toEqual(keys);
});

// A restore writes columns of Supabase's accounts that @supabase/lite lacks.
test.skipIf(process.env.TEST_BACKEND)(
  'a restore keeps the present links, whether or not they were replaced since the backup',
  async () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    const backup = join(folder.path, 'backup');
    const studies = [await lab.study(), await lab.study()];
    for (const { slug } of studies) await lab.account(slug, 'editor');
    await writeBackup(lab.backend.database, backup);
    await studies[0].call('replace_test_links');
    expect((await studies[0].call('list_audit')).rows[0].action).toBe('test_links');
    const keys = await Promise.all(studies.map(keysOf));
    await restoreBackup(lab.backend.database, backup, projectMigrations());
    expect(await Promise.all(studies.map(keysOf))).toEqual(keys);
  },
);
