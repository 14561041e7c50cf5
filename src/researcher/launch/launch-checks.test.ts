import { expect, test } from 'vitest';
import { SHIPPED, shippedStudy } from '../../core/study/testing/studies';
import { launchChecks } from './launch-checks';

const CODES = { completed: 'DONE1', no_consent: 'NOPE1', screened_out: 'OUT01', failed_checks: 'FAIL1' };
const { study: ready } = shippedStudy('travel-day', {
  contact: 'lab@example.org',
  pages: { consent: { body: 'Approved by the board.' } },
  recruitment: { prolific: CODES },
});

function troubles({ study = {}, page = 'https://study.example.org/', backend = page, ...launch } = {}) {
  return launchChecks({
    study: { ...ready, ...study },
    source: 'prolific',
    sources: ['prolific'],
    addresses: { page, backend },
    backendProblem: null,
    languages: ['en', 'nl'],
    hasUnpublishedChanges: false,
    isFull: false,
    ...launch,
  })
    .filter(({ level }) => level !== 'pass')
    .map(({ level, title }) => `${level}: ${title}`);
}

const withCodes = (prolific) => ({ recruitment: { ...ready.recruitment, prolific } });
const SONA = 'https://lab.sona-systems.com';
const CREDIT = '?experiment_id=123&credit_token=4e48f9&survey_code=XXXX';
const onSona = (credit_url) => ({ source: 'sona', study: { recruitment: { sona: { credit_url } } } });

test.each([
  onSona(`${SONA}/webstudy_credit.aspx${CREDIT}`),
  {},
  { study: { language: 'nl-BE' } },
  { page: 'https://10.example.org/', backend: 'https://172.32.0.1' },
  { source: 'lab', page: 'http://192.168.1.20:3000/' },
])('finds nothing wrong with %j', (launch) => expect(troubles(launch)).toEqual([]));

test.each([
  [{ backendProblem: 'Asleep.' }, 'fail: The backend is not working'],
  [{ page: 'http://localhost:3000/' }, 'fail: The link only works on this machine'],
  [{ page: 'http://[::1]:3000/' }, 'fail: The link only works on this machine'],
  [{ backend: 'http://127.0.0.1:54321' }, 'fail: The link only works on this machine'],
  [{ source: 'lab', page: 'http://localhost:3000/' }, 'warn: The link only works on this machine'],
  [{ page: 'https://172.20.0.4/' }, 'fail: The link only works on this network'],
  [{ page: 'https://lab-pc/' }, 'fail: The link only works on this network'],
  [{ source: 'open', page: 'http://lab.local/' }, 'warn: The link only works on this network'],
  [{ page: 'http://study.example.org/' }, 'warn: The link is not encrypted'],
  [{ study: withCodes({ completed: 'DONE1' }) }, 'fail: Prolific’s completion codes are missing'],
  [{ study: withCodes({ ...CODES, no_consent: 'DONE1' }) }, 'fail: Two endings share a completion code'],
  [{ source: 'sona' }, 'fail: SONA’s credit address is missing'],
  [onSona('https://study.example.org/s/travel-day?sona=1'), 'fail: This is not SONA’s credit address'],
  [
    onSona(`${SONA}/services/SonaAPI.svc/WebstudyCredit${CREDIT}`),
    'fail: This is SONA’s server-side address',
  ],
  [
    onSona(`${SONA}/webstudy_credit.aspx?experiment_id=123`),
    'fail: SONA’s credit address has no credit_token',
  ],
  [{ source: 'connect' }, 'fail: Connect’s completion code is missing'],
  [{ study: { language: 'de' } }, 'fail: There is no catalogue for the language “de”'],
  [
    { source: 'connect', study: { recruitment: { connect: { completed: 'DONE1', screened_out: 'OUT01' } } } },
    'warn: Some endings have no way back to Connect',
  ],
  [{ sources: ['prolific', 'lab'] }, 'warn: People from Prolific could take part twice'],
  [{ isFull: true }, 'warn: The wave is full'],
])('%j gives %s', (launch, trouble) => expect(troubles(launch)).toEqual([trouble]));

test.each(SHIPPED)('recognises the consent text of %s', (id) =>
  expect(troubles({ study: { pages: shippedStudy(id).study.pages } })).toEqual([
    'fail: The sample consent text is still in place',
  ]),
);
