import { Fragment } from 'react';
import type { Results } from '../core/analysis/results';
import { groupBy } from '../core/collections';
import { formatCount, plural } from '../ui/format';

/** For each question in each condition. */
const MOST_PRINTED = 10;

/** Without participants' ids, since a report is made to be passed on. */
export function FreeTextSection({ results: { free_text, questions } }: { results: Results }) {
  if (free_text.length === 0) return null;
  return (
    <>
      <h2>Free text</h2>
      <p>
        These are participants’ own words, which can identify them: read them before you share this report. At
        most the first {MOST_PRINTED} answers in each condition are printed. The results page and answers.csv
        have them all.
      </p>
      {[...groupBy(free_text, ({ question_id }) => question_id)].map(([id, answers]) => (
        <Fragment key={id}>
          <h3>{questions.find(({ question_id }) => question_id === id)?.text}</h3>
          {[...groupBy(answers, ({ condition }) => condition)].map(([condition, own]) => (
            <Fragment key={condition}>
              <p>
                {condition}: {own.length > MOST_PRINTED && `${formatCount(MOST_PRINTED)} of `}
                {plural(own.length, 'answer')}
              </p>
              <ul className="written">
                {[...own.slice(0, MOST_PRINTED).entries()].map(([index, { answer }]) => (
                  <li key={index} dir="auto">
                    {answer}
                  </li>
                ))}
              </ul>
            </Fragment>
          ))}
        </Fragment>
      ))}
    </>
  );
}
