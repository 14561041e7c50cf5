import type { SessionStatus } from '../session/record';
import type { Submission } from './prolific-export';

/** A session that came from Prolific. */
export interface PayableSession {
  participant_id: string;
  status: SessionStatus;
  /** Stays true after a later withdrawal or erasure. */
  completed: boolean;
  recruitment_id: string | null;
  submission: string | null;
  paid_at: string | null;
}

/** Quality flags and exclusions play no part: whoever finished is paid. */
export const VERDICTS = {
  approve: { label: 'To approve', meaning: 'Finished here, and awaiting your review on Prolific.' },
  owed: {
    label: 'Owed',
    meaning: 'Finished here, but Prolific will not pay this submission. Pay the reward as a bonus.',
  },
  only_here: {
    label: 'Not in the export',
    meaning: 'Finished here. The export is older, or of another Prolific study, or they mistyped their ID.',
  },
  only_prolific: {
    label: 'No session here',
    meaning: 'Submitted on Prolific. They declined, had their ID erased or never began: see their code.',
  },
  unfinished: {
    label: 'Did not finish',
    meaning: 'Submitted on Prolific without finishing here. Ask for a return, or pay for their time.',
  },
  unclear: {
    label: 'Check by hand',
    meaning: 'Finished but rejected, marked paid but not approved, or with an unusual status on Prolific.',
  },
  under_way: { label: 'Under way', meaning: 'Still active on Prolific. Load a newer export later.' },
  approved: {
    label: 'Approved',
    meaning: 'Finished here and approved on Prolific, but not yet marked paid.',
  },
  paid: { label: 'Paid', meaning: 'Marked paid here, so in no list.' },
  nothing_owed: { label: 'Nothing owed', meaning: 'Did not finish, and is not waiting on Prolific.' },
} as const;

export type Verdict = keyof typeof VERDICTS;

export interface Person {
  /** What Prolific's lists take: the export's own spelling of the participant ID, or else the submission ID. */
  id: string;
  verdict: Verdict;
  /** Absent for someone who is in one list alone. */
  submission?: Submission;
  /** Usually one. Mistyping an ID once can make a second. */
  sessions: PayableSession[];
}

const UNPAID = ['RETURNED', 'TIMED-OUT', 'REJECTED'];
const UNDER_WAY = ['ACTIVE', 'RESERVED', 'STARTED'];
/** Of one person's submissions, the one nearest to being paid counts. An unknown status may have paid. */
const rankOf = ({ status }: Submission) =>
  status === 'APPROVED'
    ? 4
    : status === 'AWAITING REVIEW'
      ? 2
      : UNDER_WAY.includes(status)
        ? 1
        : UNPAID.includes(status)
          ? 0
          : 3;

function verdictOf({ submission, sessions }: Omit<Person, 'verdict'>): Verdict {
  const status = submission?.status;
  const isWaiting = status === 'AWAITING REVIEW';
  if (sessions.some(({ paid_at }) => paid_at)) return isWaiting ? 'unclear' : 'paid';
  const hasFinished = sessions.some(({ completed }) => completed);
  if (status === undefined) return hasFinished ? 'only_here' : 'nothing_owed';
  if (UNDER_WAY.includes(status)) return 'under_way';
  // A rejection was someone's decision, which no list should quietly overturn.
  if (status === 'REJECTED' && hasFinished) return 'unclear';
  if (UNPAID.includes(status)) return hasFinished ? 'owed' : 'nothing_owed';
  if (!hasFinished && status === 'SCREENED OUT') return 'nothing_owed';
  if (!isWaiting && status !== 'APPROVED') return 'unclear';
  if (hasFinished) return isWaiting ? 'approve' : 'approved';
  if (sessions.length === 0) return 'only_prolific';
  return isWaiting ? 'unfinished' : 'nothing_owed';
}

/** One entry per person, holding every session exactly once, those who need attention first. */
export function reconcile(submissions: readonly Submission[], sessions: readonly PayableSession[]): Person[] {
  const people = new Map<string, Omit<Person, 'verdict'>>();
  const bySubmission = new Map<string, Omit<Person, 'verdict'>>();

  for (const submission of submissions) {
    const id = submission.participant ?? submission.submission ?? '';
    const person = people.get(id.toLowerCase()) ?? { id, sessions: [] };
    if (!person.submission || rankOf(submission) > rankOf(person.submission)) person.submission = submission;
    people.set(id.toLowerCase(), person);
    if (submission.submission) bySubmission.set(submission.submission.toLowerCase(), person);
  }
  for (const session of sessions) {
    const id = session.recruitment_id ?? `(erased) ${session.participant_id}`;
    // The submission ID comes first: Prolific fills it in, whereas the other may have been typed.
    const known = bySubmission.get(session.submission?.toLowerCase() ?? '') ?? people.get(id.toLowerCase());
    if (known) known.sessions.push(session);
    else people.set(id.toLowerCase(), { id, sessions: [session] });
  }

  const order = Object.keys(VERDICTS);
  return [...people.values()]
    .map((person) => ({ ...person, verdict: verdictOf(person) }))
    .sort((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict));
}
