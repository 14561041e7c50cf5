import { readFileSync } from 'node:fs';
import { playedRecord } from '../../../src/core/study/testing/studies';
import { hex, publicationOf, travelDay } from './lab';
import { assigned, filler, fromProlific } from './person';

/** From the fewest rights to the most. `nobody` has an account and no role; `outsider` owns another study. */
export const CALLERS = ['anon', 'nobody', 'outsider', 'viewer', 'editor', 'owner', 'service'];

const LEAST_CALLER = {
  Participant: 'anon',
  Public: 'anon',
  Account: 'nobody',
  Viewer: 'viewer',
  Editor: 'editor',
  Owner: 'owner',
  Service: 'service',
};

const SHORTHANDS = {
  Writer: 'token: string; writer: string',
  OfSession: 'slug: string; participant_id: string',
  OfStudy: 'slug: string',
  SeenWave: 'current_wave?: number; current_target?: number',
  OfTeam: 'slug: string',
};

/** Each function in the TypeScript contracts, with its parameters (`name?` if optional) and least caller. */
export const CONTRACT = ['participant', 'researcher'].flatMap((side) => {
  const text = readFileSync(new URL(`../../../src/api/${side}-contract.ts`, import.meta.url), 'utf8');
  return [...text.matchAll(/interface (\w+)Functions \{$(.*?)^\}/gms)].flatMap(([, group, body]) =>
    [...body.matchAll(/^ {2}(\w+)\(\s*args: (.*?)\):/gms)].map(([, name, args]) => ({
      name,
      least: LEAST_CALLER[group],
      parameters: args.replace(/\w+/g, (word) => SHORTHANDS[word] ?? word).match(/\w+\??(?=:)/g) ?? [],
    })),
  );
});

/** A study, and good arguments for any function on it. Calls with them succeed for whoever may make them. */
export async function stage(lab, name: string) {
  const study = await lab.study({}, {}, { synthetic: name === 'import_sessions' });
  const needs = CONTRACT.find((entry) => entry.name === name).parameters.map((key) => key.replace('?', ''));
  const isAboutPerson = needs.some((key) => /^(token|participant_id)/.test(key));
  const person = isAboutPerson && (await assigned(lab, study, fromProlific()));
  if (name === 'finish_session') await person.send();
  const invitation = await study.call('create_invitation', { role: 'viewer' });
  const file = { path: 'scenarios/a.yaml', kind: 'study', title: 'A', content: 'id: a' };
  if (name.includes('library')) await lab.service.call('seed_library', { files: [file] });

  const values = {
    slug: name === 'create_study' ? `new-${hex(4)}` : study.slug,
    token: name.includes('invitation') ? invitation.token : name === 'start_session' ? hex() : person.token,
    writer: 'writer',
    recruit: fromProlific(),
    source: ['count_visit', 'switch_source'].includes(name) ? 'open' : 'title: Changed',
    link: { source: 'lab', id: 'P07' },
    enabled: false,
    test: true,
    stage: 'arrived',
    epoch: 1,
    events: filler(person.sent + 1),
    step: 'day',
    page: 'screening',
    attempt: 1,
    last_seq: person.sent,
    path: file.path,
    title: 'New',
    synthetic: false,
    version: 1,
    since: 'none',
    after: 0,
    logs: true,
    participant_id: person.id,
    participant_ids: [person.id],
    action: 'look',
    actions: ['look'],
    detail: { page: 'results' },
    revision: 1,
    publication: publicationOf(name === 'seed_study' ? `new-${hex(4)}` : study.slug, { target: 7 }),
    status: 'paused',
    name: 'Top-up',
    target: 9,
    ratios: { POLICY: 1 },
    refill: false,
    latest: 1,
    apart_from: [],
    fresh_start: false,
    rehearse: false,
    current_wave: null,
    current_target: null,
    count: 1,
    reason: 'A reason',
    records: name === 'import_sessions' && [playedRecord(travelDay)],
    role: 'viewer',
    id: invitation.id,
    was: name === 'set_status' ? 'open' : 'editor',
    enrolled: 1,
    updated_at: '2999-01-01T00:00:00Z',
    user_id: needs.includes('user_id') && (await lab.account(study.slug, 'editor')).id,
    recruitment_id: 'someone',
    paid: true,
    amount: 'bonus',
    cents: 50,
    was_cents: 0,
    bonus_cents: 0,
    reward_cents: 0,
    keep_unpaid: false,
    files: [file],
    open: false,
    allowed: true,
    hash: hex(),
    part: 0,
    type: 'image/png',
    data: 'AAAA',
    erasures: [{ slug: study.slug, participant_id: 'nobody', status: 'erased', keep_id: false }],
  };
  return { study, args: Object.fromEntries(needs.map((key) => [key, values[key]])) };
}
