import { expect, test } from 'vitest';
import { fetchVersions } from '../../src/api/fetch-records';
import { useLab } from './testing/lab';

const lab = useLab();

test('a version keeps the preregistration that it was frozen with, when the wording changes', async () => {
  const { slug, publication, call } = await lab.study();
  const planText = { ...publication.planText, analysis: 'As a later release would put it.' };
  await call('publish_version', { publication: { ...publication, planText } });
  await call('publish_version', { publication: { ...publication, planText, hash: 'a'.repeat(64) } });
  const versions = await fetchVersions(lab.service, slug);
  expect(versions.map(({ plan_text }) => plan_text)).toEqual([publication.planText, planText]);
});
