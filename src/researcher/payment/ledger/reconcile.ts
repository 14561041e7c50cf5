import type { SessionStatus } from '../../../core/session/record';
import type { Earned } from '../../../core/study/bonus';
import type { Submission } from './prolific-export';

/** A session that came from Prolific. */
export interface PayableSession {
  participant_id: string;
  status: SessionStatus;
  /** Stays true after a later withdrawal or erasure. */
  completed: boolean;
  excluded: boolean;
  recruitment_id: string | null;
  submission: string | null;
  paid_at: string | null;
  earned?: Earned;
}

/** Quality flags and exclusions play no part: whoever finished is paid. */
export const VERDICTS = {
  returned: {
    label: 'Returned',
    meaning: 'Finished here, then returned the submission on Prolific. They may have withdrawn consent.',
  },
  approve: { label: 'To approve', meaning: 'Finished here, and awaiting your review on Prolific.' },
  owed: {
    label: 'Owed',
    meaning: 'Finished here, but timed out on Prolific. Pay the reward as a bonus.',
  },
  only_here: {
    label: 'Not in the export',
    meaning: 'Finished here. The export is older, or of another Prolific study, or they mistyped their ID.',
  },
  only_prolific: {
    label: 'No session here',
    meaning:
      'Submitted on Prolific. They declined or never began, are marked as a test, or have had their ID erased, as a kept one is on payment. See their code.',
  },
  unfinished: {
    label: 'Did not finish',
    meaning: 'Submitted on Prolific without finishing here. Ask for a return, or pay for their time.',
  },
  unclear: {
    label: 'Check by hand',
    meaning: 'Finished but rejected, or with an unusual status on Prolific.',
  },
  under_way: { label: 'Under way', meaning: 'Still active on Prolific. Load a newer export later.' },
  approved: {
    label: 'Approved',
    meaning: 'Finished here and approved on Prolific, but not yet marked paid.',
  },
  id_erased: {
    label: 'ID erased',
    meaning: 'Finished here and not marked paid, but without an ID no list can hold them.',
  },
  just_paid: {
    label: 'Marked paid',
    meaning: 'In no list. This export still has them awaiting review: a newer one should show them approved.',
  },
  paid: { label: 'Paid', meaning: 'Marked paid here, so in no list.' },
  nothing_owed: {
    label: 'Nothing owed',
    meaning: 'No finisher here has this ID, and nothing waits on Prolific.',
  },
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
/** If a person has several submissions, use the one nearest to being paid. Among unpaid ones, prefer a return. */
const RANKED = [['TIMED-OUT'], ['REJECTED'], ['RETURNED'], UNDER_WAY, ['AWAITING REVIEW'], [], ['APPROVED']];
/** An unknown status may have paid. */
const UNKNOWN_RANK = RANKED.length - 2;

function rankOf({ status }: Submission): number {
  const rank = RANKED.findIndex((statuses) => statuses.includes(status));
  return rank < 0 ? UNKNOWN_RANK : rank;
}

function verdictOf({ submission, sessions }: Omit<Person, 'verdict'>): Verdict {
  const status = submission?.status;
  const isWaiting = status === 'AWAITING REVIEW';
  if (sessions.some(({ paid_at }) => paid_at)) return isWaiting ? 'just_paid' : 'paid';
  const hasFinished = sessions.some(({ completed }) => completed);
  if (status === undefined && !hasFinished) return 'nothing_owed';
  if (status === undefined)
    return sessions.some(({ recruitment_id }) => recruitment_id) ? 'only_here' : 'id_erased';
  if (UNDER_WAY.includes(status)) return 'under_way';
  // A rejection was someone's decision, which no list should quietly overturn.
  if (status === 'REJECTED' && hasFinished) return 'unclear';
  if (status === 'RETURNED' && hasFinished) return 'returned';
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

/** Matched by submission alone, since the same person may have been rejected in another study, whose file this is. */
export const rejectedSessions = (people: readonly Person[]): PayableSession[] =>
  people.flatMap(({ submission, sessions }) =>
    submission?.status === 'REJECTED'
      ? sessions.filter(
          (own) => own.submission && own.submission.toLowerCase() === submission.submission?.toLowerCase(),
        )
      : [],
  );
