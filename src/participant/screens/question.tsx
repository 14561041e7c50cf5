import { type FormEvent, type ReactNode, useId, useRef, useState } from 'react';
import { isValidAnswer } from '../../core/session/answers';
import type { AnswerValue } from '../../core/session/events';
import { screenAround } from '../../core/session/questions';
import type { TypeName } from '../../core/study/questions';
import type { QuestionsStep, QuestionView } from '../../core/study/view/types';
import { Button, Problem } from '../components/page';
import { Prose } from '../components/prose';
import { inputFor } from '../run/parts';
import { useReplayed } from '../run/replayed';
import type { Given, Input } from '../run/run';
import { useRun } from '../run/use-run';
import { useMessages } from '../surroundings';
import { isRecalledAgain, ProbeSubject, useActEnded, useRecallPlace } from './probe-subject';

/** What the default export of a file in `questions` takes. */
export interface InputProps<Name extends TypeName = TypeName> {
  question: QuestionView<Name>;
  /** Null while unanswered. A field starts empty, except in a replay or where a draft was kept. */
  value: AnswerValue;
  /** `rule` says which answers fit, in case this one does not. */
  onChange(value: AnswerValue, rule?: string): void;
  aria: { 'aria-labelledby': string; 'aria-describedby'?: string };
}

/** One question, or the Likert items that share a screen. */
export function Questions({ step }: { step: QuestionsStep }) {
  const messages = useMessages().question;
  const { run, view, state } = useRun();
  const { start, end } = screenAround(step, state.question);
  const questions = step.questions.slice(start, end);
  // A screen's answers are logged one by one, so a replay can stand between two of them.
  const logged = state.answers.slice(state.answers.length - (state.question - start));
  const replayed = useReplayed('answered')?.value ?? null;
  const [draft] = useState(() => run.draft?.read());
  const [given, setGiven] = useState<Given[]>(() =>
    questions.map(
      (_, at) => logged[at] ?? draft?.given[at] ?? { value: at === logged.length ? replayed : null },
    ),
  );
  const [hasTried, setTried] = useState(false);
  const wasPasted = useRef(draft?.pasted ?? false);
  const id = useId();

  const fits = questions.map((question, at) => isValidAnswer(question, given[at]?.value));
  // Enter in a field clicks the submit button too, and only the click carries the input's timestamp.
  const answer = (input: Input) => {
    setTried(true);
    if (fits.includes(false)) {
      const open = document.getElementById(`${id}-${fits.indexOf(false)}`);
      if (questions.length > 1) open?.focus();
      return;
    }
    const [first, ...others] = questions.slice(logged.length).map(({ key }, at) => {
      const value = given[logged.length + at]?.value ?? null;
      const pasted = wasPasted.current && value !== null ? ({ pasted: true } as const) : {};
      return { type: 'answered', question: key, value, ...pasted } as const;
    });
    if (!first || !run.stopwatch.isRunning) return;
    run.move(first, input);
    for (const other of others) run.dispatch({ ...other, ms: 0 });
  };
  const notePaste = () => {
    wasPasted.current = true;
  };

  const total = step.questions.length;
  const position =
    questions.length < total &&
    (questions.length > 1 ? messages.positions(start + 1, end, total) : messages.position(end, total));
  const eyebrow = [step.title, useActEnded(), useRecallPlace() || position].filter(Boolean).join(' · ');
  const isRetry = start === 0 && state.attempt > 1;
  const instructions =
    step.id === 'comprehension' ? view.common.steps.filter((one) => one.type === 'text') : [];
  const isRecall = 'at' in step && step.at === 'recall';
  // With the goals, a decision's action fills a phone's screen, so its question has to come first to be seen.
  const subject = !isRecall && <ProbeSubject />;
  const lead = { 'data-lead': true, 'aria-describedby': `${id}-above` };
  return (
    <div className="p-page">
      <form
        className="p-form"
        noValidate
        onPaste={notePaste}
        onDrop={notePaste}
        onSubmit={(event: FormEvent) => event.preventDefault()}
      >
        <div id={`${id}-above`} className="p-stack">
          {eyebrow && <p className="p-eyebrow">{eyebrow}</p>}
          {isRetry && <p className="p-callout">{messages.retry((step.tries ?? 1) - state.attempt + 1)}</p>}
          {start === 0 && step.intro && !isRecalledAgain(view, state) && <Prose text={step.intro} />}
          {isRecall && <ProbeSubject />}
        </div>
        {questions.length > 1 && (
          <h1 className="p-question" tabIndex={-1} {...lead}>
            {messages.answerEach}
          </h1>
        )}
        {questions.length > 1 && subject}
        {questions.map((question, at) => (
          <Item
            key={question.key}
            id={`${id}-${at}`}
            question={question}
            lead={questions.length === 1 ? lead : undefined}
            isLogged={at < logged.length}
            value={given[at]?.value ?? null}
            problem={
              hasTried && !fits[at] && (given[at]?.value === null ? messages.required : given[at]?.rule)
            }
            onChange={(value, rule) => {
              const next = given.with(at, { value, rule });
              setGiven(next);
              run.draft?.write({ given: next, pasted: wasPasted.current });
            }}
          >
            {questions.length === 1 && subject}
          </Item>
        ))}
        <Button type="submit" look="primary" onClick={answer}>
          {messages.next}
        </Button>
      </form>
      {instructions.map(({ id, title, body }) => (
        <div key={id} className="p-card p-stack p-aside">
          <h2>{title}</h2>
          <Prose text={body} />
        </div>
      ))}
    </div>
  );
}

interface ItemProps extends Omit<InputProps, 'aria'> {
  id: string;
  /** Makes its text the screen's heading. */
  lead?: object;
  isLogged: boolean;
  problem?: string | false;
  /** What stands between the question and its answers. */
  children: ReactNode;
}

function Item({ id, lead, isLogged, problem, children, ...input }: ItemProps) {
  const { question } = input;
  const { optional } = useMessages().question;
  const AnswerInput = inputFor(question.type);
  const Heading = lead ? 'h1' : 'h2';
  const hint = [question.hint, question.optional && optional].filter(Boolean).join(' ');
  const notes = [hint && `${id}-hint`, problem && `${id}-problem`].filter(Boolean).join(' ');
  return (
    <div className={lead ? 'p-form-item' : 'p-form-item p-matrix-item'} inert={isLogged}>
      <div className="p-stack-sm">
        <Heading id={id} className="p-question" tabIndex={-1} {...lead}>
          {question.text}
        </Heading>
        {hint && (
          <p id={`${id}-hint`} className="p-small">
            {hint}
          </p>
        )}
      </div>
      {children}
      <div className="p-stack-sm">
        <AnswerInput {...input} aria={{ 'aria-labelledby': id, 'aria-describedby': notes || undefined }} />
        {problem && <Problem id={`${id}-problem`}>{problem}</Problem>}
      </div>
    </div>
  );
}
