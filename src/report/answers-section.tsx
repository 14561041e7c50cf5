import type { FigureContent } from '../ui/charts/content';
import { answersOf } from '../ui/figures/answers';
import { tablesOf } from '../ui/figures/common';
import type { FigureData } from '../ui/figures/figure-data';
import { Chart, Tables } from './parts';

function Answer({ figure, synthetic }: { figure: FigureContent; synthetic: boolean }) {
  const { id, title, marks = [], lead, sentences } = figure;
  const caption = /^h\d+$/.test(id) ? `The data behind ${id.toUpperCase()}` : title;
  return (
    <>
      <h3>
        {title} {marks.length > 0 && <span className="verdict">({marks.join('; ').toLowerCase()})</span>}
      </h3>
      {lead || <p>{sentences.join(' ')}</p>}
      <Chart figure={{ ...figure, title: caption }} synthetic={synthetic} />
    </>
  );
}

/** The dashboard's summary: each main test with its numbers, its sentence and its picture. */
export function AnswersSection({ data }: { data: FigureData }) {
  const { hypotheses, others } = answersOf(data);
  const answers = [...hypotheses, ...others];
  if (answers.length === 0) return null;
  return (
    <>
      <h2>Questions and answers</h2>
      {answers.map((figure) => (
        <Answer key={figure.id} figure={figure} synthetic={data.results.synthetic} />
      ))}
      <Tables tables={tablesOf(data, 'main-outcomes')} />
    </>
  );
}
