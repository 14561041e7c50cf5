import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SOURCES } from '../core/view/manifest';
import { linkOf, recruitmentLink, recruitOf, resumeLink, resumeTokenOf, typedId } from './recruitment-links';

const BASE = 'https://lab.example/studies/';
const from = (query: string) => recruitOf(new URL(`${BASE}s/day${query}`));

test('gives each service the link with its own placeholders', () => {
  expect(recruitmentLink(BASE, 'day', 'prolific')).toBe(
    `${BASE}s/day?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}`,
  );
  expect(recruitmentLink(BASE, 'day', 'sona')).toBe(`${BASE}s/day?sona=%SURVEY_CODE%`);
  expect(recruitmentLink(BASE.slice(0, -1), 'day', 'open')).toBe(`${BASE}s/day`);
});

test.each(SOURCES.filter((source) => source !== 'personal'))('an unfilled %s link has no ID', (source) => {
  expect(recruitOf(new URL(recruitmentLink(BASE, 'day', source)))).toEqual({ source });
});

test.each([
  [
    '?prolific_pid=abc&study_id=s&session_id=t',
    { source: 'prolific', id: 'abc', project: 's', submission: 't' },
  ],
  ['?PROLIFIC_PID={{%PROLIFIC_PID%}}&PROLIFIC_PID=abc', { source: 'prolific', id: 'abc' }],
  ['?survey_code=+1234+', { source: 'sona', id: '1234' }],
  ['?sona=XXXX', { source: 'sona' }],
  ['?connect?participantId=A1&assignmentId=B2', { source: 'connect', id: 'A1', submission: 'B2' }],
  ['?connect&participantId=[participantId]', { source: 'connect' }],
  ['?lab=1', { source: 'lab' }],
  ['?lab&lab_id=P07', { source: 'lab', id: 'P07' }],
  ['?session_id=tracking&key=k1', { source: 'personal', id: 'k1' }],
  ['?utm_source=newsletter&session_id=tracking', { source: 'open' }],
])('reads %s', (query, recruit) => {
  expect(from(query)).toEqual(recruit);
});

test('any ID survives its link', () => {
  const id = fc
    .stringMatching(/^[a-w][\w&=#?+é/-]{0,30}$/)
    .filter((text) => !/^(null|undefined)$/i.test(text));
  fc.assert(
    fc.property(fc.constantFrom(...SOURCES.filter((source) => source !== 'open')), id, (source, id) => {
      expect(recruitOf(new URL(linkOf(BASE, 'day', { source, id })))).toEqual({ source, id });
    }),
  );
});

test('a resume token stays out of the part of the address that is sent', () => {
  const url = new URL(resumeLink(BASE, 'day', 'f00d'));
  expect([url.pathname + url.search, resumeTokenOf(url)]).toEqual(['/studies/s/day', 'f00d']);
});

test('tidies a typed ID, and refuses what cannot be one', () => {
  const id = '5f0a1b2c3d4e5f6a7b8c9d0e';
  expect(typedId('prolific', ` ${id.toUpperCase()}@email.prolific.com `)).toBe(id);
  expect(typedId('prolific', id.slice(1))).toBeNull();
  expect([typedId('sona', '12 345'), typedId('sona', 'me')]).toEqual(['12345', null]);
});
