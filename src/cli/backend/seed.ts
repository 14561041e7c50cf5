import { readdirSync, readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { fetchVersion } from '../../api/fetch-records';
import { invitationLink } from '../../api/invitation-link';
import { studyLink } from '../../api/recruitment-links';
import type { Caller } from '../../api/researcher-client';
import type { LibraryFile } from '../../api/researcher-contract';
import { demoOf } from '../../core/planning/simulation/demo';
import { simulateSessions } from '../../core/planning/simulation/simulate';
import { FIRST_STUDY } from '../../core/study/gallery';
import { requireStudy } from '../../core/study/load';
import { publish } from '../../core/study/publish';
import { sessionTabulator } from '../../core/tables/tabulate-session';
import { packagePath } from '../paths';
import { requireShipped, shippedIds } from '../shipped';

const REFERENCE = 'reference/yan-2026';
const DEMO = { id: 'demo', title: 'Demo: the travel day with synthetic participants' };

const filesIn = (folder: string, extension: string) =>
  readdirSync(packagePath(folder))
    .filter((file) => file.endsWith(extension))
    .map((file) => `${folder}/${file}`);

function library(): LibraryFile[] {
  const studies = shippedIds().flatMap((id): LibraryFile[] => {
    const { study, source, demo } = requireShipped(id);
    const file = {
      path: `scenarios/${id}.yaml`,
      kind: 'study',
      title: study.title,
      content: source,
    } as const;
    return demo
      ? [file, { ...file, path: `scenarios/demos/${id}.yaml`, kind: 'demo', content: demo }]
      : [file];
  });
  const reference = [...filesIn(REFERENCE, '.csv'), `${REFERENCE}/manifest.json`].map(
    (path): LibraryFile => ({
      path,
      kind: 'reference',
      title: 'Synthetic data that matches the totals in Yan (2026)',
      content: readFileSync(packagePath(path), 'utf8'),
    }),
  );
  return [...studies, ...reference];
}

/** Safe at every start, and after one that was cut short. A study that was changed or deleted stays so. */
export async function seed(operator: Caller) {
  const files = library();
  await operator.call('seed_library', { files });

  const base = files.find(({ path }) => path === `scenarios/${FIRST_STUDY}.yaml`)?.content;
  const publicationOf = (text = '') => {
    const { study, source } = requireStudy(text, FIRST_STUDY, () => base);
    return publish(study, source);
  };
  const { studies, allows_sample_consent } = await operator.call('get_installation', {});
  if (!studies.includes(FIRST_STUDY)) {
    const open = allows_sample_consent === true;
    await operator.call('seed_study', { publication: publicationOf(base), open });
  }
  if (!studies.includes(DEMO.id)) {
    const text = stringify({ extends: `${FIRST_STUDY}.yaml`, id: DEMO.id, title: DEMO.title });
    await operator.call('seed_study', { publication: publicationOf(text), synthetic: true });
  }

  const demo = (await operator.call('list_studies', {})).find(({ slug }) => slug === DEMO.id);
  if (demo?.synthetic && demo.version === 1 && demo.sessions === 0) {
    const { study } = await fetchVersion(operator, DEMO.id, 1);
    const tabulate = sessionTabulator(new Map([[1, study]]));
    const records = simulateSessions(study, demoOf(study)).map((record) => ({
      ...record,
      step: tabulate(record).lastStep,
    }));
    await operator.call('import_sessions', { slug: DEMO.id, records });
  }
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
