import { readFileSync } from 'node:fs';
import { invitationLink } from '../../api/invitation-link';
import { studyLink } from '../../api/recruitment-links';
import type { Caller } from '../../api/researcher-client';
import { packagePath } from '../paths';
import type { makeSeeds } from './make-seeds';

/** Safe at every start, and after one that was cut short. A study that was changed or deleted stays so. */
export async function seed(operator: Caller) {
  const seeds: ReturnType<typeof makeSeeds> = JSON.parse(
    readFileSync(packagePath('dist/seeds.json'), 'utf8'),
  );
  const { files, first, demo, records } = seeds;
  await operator.call('seed_library', { files });

  const slug = demo.study.id;
  const { studies, allows_sample_consent } = await operator.call('get_installation', {});
  if (!studies.includes(first.study.id))
    await operator.call('seed_study', { publication: first, open: allows_sample_consent === true });
  if (!studies.includes(slug)) await operator.call('seed_study', { publication: demo, synthetic: true });

  const stored = (await operator.call('list_studies', {})).find((one) => one.slug === slug);
  if (!stored?.synthetic || stored.version !== 1 || stored.sessions > 0) return;
  const [version] = await operator.call('list_versions', { slug });
  if (version?.hash === demo.hash) await operator.call('import_sessions', { slug, records });
}

/** Prints what to open. Until someone has redeemed a set-up link, each call makes a new one. */
export async function printLinks(operator: Caller, site: string) {
  const { administrators } = await operator.call('get_installation', {});
  const open = (await operator.call('list_studies', {})).filter(({ status }) => status === 'open');
  const lines = open.slice(0, 10).map(({ slug }) => `  Participant link   ${studyLink(site, slug)}`);
  if (open.length === 0)
    lines.push('  Participant link   None yet. Open a study in the console, under Recruit.');
  if (administrators > 0) {
    lines.push(`  Console            ${site}/admin`);
  } else {
    const { token } = await operator.call('create_invitation', { slug: null, role: 'administrator' });
    lines.push(
      `  Set-up link        ${invitationLink(site, token)}`,
      '',
      'The set-up link makes the first researcher account. It works once, so keep it to yourself.',
    );
  }
  console.log(`\n${lines.join('\n')}\n`);
}
