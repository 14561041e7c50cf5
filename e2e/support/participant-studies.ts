import { randomUUID } from 'node:crypto';
import { actionsOf } from '../../src/core/study/contents';
import { shippedStudy } from '../../src/core/study/testing/studies';

const travelDay = shippedStudy().study;

export const condition = (mechanisms: object) => [
  { id: 'ONLY', instructions: 'Watch closely.', ...mechanisms },
];

/** A day of one act, made of these actions of the travel day. */
export function dayOf(...ids: string[]) {
  const actions = ids.map((id) => {
    const { act, ...action } = actionsOf(travelDay).find((found) => found.id === id);
    return action;
  });
  return { acts: [{ ...travelDay.day.acts[0], actions }], orders: [{ id: 'A' }] };
}

/** Lay this over the travel day for the shortest path: instructions, two prompts and one question. */
export const SMALL = {
  categories: travelDay.categories.map((category) => ({ ...category, examples: [] })),
  day: dayOf('reply-to-colleague', 'delete-timesheet'),
  conditions: condition({ ask_all: true }),
  pages: {
    screening: null,
    comprehension: null,
    examples: null,
    instructions: { practice: null },
    survey: {
      scales: [],
      questions: [{ id: 'comments', type: 'text', text: 'Any comments?', optional: true }],
    },
  },
  analysis: null,
  exclusions: null,
};

/** `SMALL`, with the travel day's screening and comprehension check. */
export const GATED = {
  ...SMALL,
  pages: { ...SMALL.pages, screening: undefined, comprehension: undefined },
};

export const SERVICES = {
  prolific: {
    completed: 'DONE123',
    no_consent: 'NOTHANKS',
    screened_out: 'SCREENED',
    failed_checks: 'RETURNIT',
  },
  sona: {
    credit_url:
      'https://sona.example/webstudy_credit.aspx?experiment_id=7&credit_token=s3cr3t&survey_code=XXXX',
  },
  connect: { completed: 'CONNECT9', redirect_url: 'https://connect.example/complete' },
};

export const hexId = () => randomUUID().replaceAll('-', '').slice(0, 24);
export const prolificQuery = (id = hexId(), submission = hexId()) =>
  `?PROLIFIC_PID=${id}&STUDY_ID=${'5'.repeat(24)}&SESSION_ID=${submission}`;
