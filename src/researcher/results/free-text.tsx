import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { Button, Card, download, formatCount, Loaded, Pager, SelectField, toastError } from '../../ui';
import { inWorker } from '../data/in-worker';
import type { DashboardData } from '../data/results';
import { useSideQuery } from './use-side-query';
import type { View } from './view';

const PAGE_SIZE = 25;

export const openQuestionsIn = ({ results }: DashboardData) =>
  results.questions.filter(({ kind, all }) => kind === 'text' && all.answers > 0);

/** What people wrote. There can be far too much to hand to the page, so the worker gives a page at a time. */
export function FreeText(view: View) {
  const { data, source, filters, fileName } = view;
  const [chosen, choose] = useState({ question: '', condition: '', page: 0 });
  const questions = openQuestionsIn(data);
  const question = questions.find(({ question_id }) => question_id === chosen.question) ?? questions[0];
  const conditions = question?.conditions.filter(({ answers }) => answers > 0) ?? [];
  const only = conditions.find(({ condition }) => condition === chosen.condition);
  const total = (only ?? question?.all)?.answers ?? 0;
  const page = Math.max(0, Math.min(chosen.page, Math.ceil(total / PAGE_SIZE) - 1));
  const wanted = {
    question: question?.question_id ?? '',
    condition: only?.condition ?? '',
    first: page * PAGE_SIZE,
    count: PAGE_SIZE,
  };
  const query = useSideQuery(view, wanted, (worker) => worker.freeText(source, filters, wanted));
  const save = useMutation({
    mutationFn: () => inWorker((worker) => worker.freeTextCsv(source, filters)),
    onSuccess: (csv) => download(`${fileName}-free-text.csv`, csv),
    onError: toastError,
  });
  const counted = (name: string, answers = 0) => `${name} (${formatCount(answers)})`;
  return (
    <Card flush>
      <div className="results-explore results-reading">
        <SelectField
          label="Question"
          value={wanted.question}
          options={questions.map(({ question_id, text }) => ({ value: question_id, label: text }))}
          onChange={(id) => choose({ ...chosen, question: id, page: 0 })}
        />
        <SelectField
          label="Written in"
          value={wanted.condition}
          options={[
            { value: '', label: counted('All conditions', question?.all.answers) },
            ...conditions.map(({ condition, answers }) => ({
              value: condition,
              label: counted(condition, answers),
            })),
          ]}
          onChange={(condition) => choose({ ...chosen, condition, page: 0 })}
        />
        <Button icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
          All free text as CSV
        </Button>
      </div>
      <Pager
        page={page}
        pageSize={PAGE_SIZE}
        total={total}
        onPage={(next) => choose({ ...chosen, page: next })}
      />
      <div aria-busy={query.isPending}>
        <Loaded query={query}>
          {(answers) => (
            <ul className="results-answers" aria-label="Answers">
              {[...answers.entries()].map(([index, { answer, condition, participant_id, action_id }]) => (
                <li key={index}>
                  <p dir="auto">{answer}</p>
                  <small>
                    {[condition, participant_id, action_id && `on ${action_id}`].filter(Boolean).join(' · ')}
                  </small>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </div>
    </Card>
  );
}
