import { Plus } from 'lucide-react';
import { useRef } from 'react';
import { isAfterAssignment, isGate } from '../../../core/study/asked';
import { asList, asText, listAt, nameOf, set, textAt, valueAt } from '../../../core/study/editing/data';
import {
  addQuestion,
  addScale,
  holdersOf,
  moveAnswer,
  removeAnswer,
  setOption,
} from '../../../core/study/editing/page-edits';
import { removeNamed, removeQuestion } from '../../../core/study/editing/rename';
import { isWrittenType, typeOf, WRITTEN_TYPES } from '../../../core/study/questions';
import type { Path } from '../../../core/study/yaml-file';
import { Badge, Button, sentenceCase } from '../../../ui';
import { useCanEdit, useDraft } from '../draft/session';
import {
  AddButton,
  asWritten,
  Choice,
  Choices,
  Columns,
  Divider,
  Id,
  type ItemKind,
  type ItemProps,
  Items,
  Numeric,
  Optional,
  ProblemNote,
  Rows,
  Text,
  Toggle,
  useAdd,
  useIds,
  useValue,
  When,
} from '../fields';

const CHECK_HINTS: Record<string, string> = {
  screening: 'Someone who gives none of them is screened out. With none ticked, everyone passes.',
  comprehension: 'The right answers.',
};

/** Of a page, a probe, or anything in one. */
const pageOf = (path: Path) => (path[0] === 'day' ? 'probe' : String(path[1]));

function Answers({ path, field }: ItemProps & { field: 'labels' | 'options' }) {
  const list = [...path, field];
  const hasPoints = field === 'labels';
  const answers = asList(useValue(list)).map(asText);
  const accepted = asList(useValue([...path, 'accept'])).map(asText);
  const passing = useRef<number[]>([]);
  if (accepted.every((text) => answers.indexOf(text) === answers.lastIndexOf(text))) {
    passing.current = accepted.map((text) => answers.indexOf(text)).filter((place) => place >= 0);
  }
  // The file accepts a choice by its text, so an option needs one first.
  const options = hasPoints
    ? answers.map((label, index) => ({ value: index + 1, label }))
    : asWritten(answers.filter(Boolean));
  return (
    <>
      <Rows
        path={list}
        label={hasPoints ? 'Points' : 'Options'}
        noun={hasPoints ? 'point' : 'option'}
        onMove={(from, to) => moveAnswer(list, from, to)}
        onRemove={(index) => removeAnswer(list, index)}
        row={(item, name, index) => (
          <Text
            path={item}
            label={name}
            hideLabel
            change={hasPoints ? undefined : (text) => setOption(path, index, text, passing.current)}
          />
        )}
      />
      <Choices
        path={[...path, 'accept']}
        label="Answers that pass"
        hint={CHECK_HINTS[pageOf(path)] ?? 'Setting any makes this an attention check.'}
        options={options}
      />
    </>
  );
}

function NumberFields({ path }: ItemProps) {
  const anchors = [...path, 'anchors'];
  const accept = [...path, 'accept'];
  const wholeRange = { min: useValue([...path, 'min']), max: useValue([...path, 'max']) };
  return (
    <>
      <Columns>
        <Numeric path={[...path, 'min']} label="Lowest" hint={null} />
        <Numeric path={[...path, 'max']} label="Highest" hint={null} />
        <Numeric path={[...path, 'step']} label="Step" />
      </Columns>
      <Optional path={anchors} label="Slider" add={set(anchors, { low: '', high: '' })}>
        <Columns>
          <Text path={[...anchors, 'low']} label="Low end" hint={null} />
          <Text path={[...anchors, 'high']} label="High end" hint={null} />
        </Columns>
      </Optional>
      <Optional path={accept} label="Only some answers pass" add={set(accept, wholeRange)}>
        <Columns>
          <Numeric path={[...accept, 'min']} label="Lowest that passes" hint={null} />
          <Numeric path={[...accept, 'max']} label="Highest that passes" hint={null} />
        </Columns>
      </Optional>
    </>
  );
}

function OptionOrder({ path }: ItemProps) {
  const [shuffle, keepLast] = [
    [...path, 'shuffle'],
    [...path, 'keep_last'],
  ];
  const [isShuffled, kept] = [useValue(shuffle), useValue(keepLast)];
  return (
    <>
      <Toggle path={shuffle} label="Shuffle the options" />
      {Boolean(isShuffled || kept) && <Numeric path={keepLast} label="Options that stay last" />}
    </>
  );
}

function RecallField({ path }: ItemProps) {
  const field = [...path, 'recall'];
  const [at, chosen] = [useValue([...path.slice(0, -2), 'at']), useValue(field)];
  const labels = { asked: 'Whether they asked for it', wanted: 'Whether they wanted it' };
  const hint = 'The first option must mean yes, and the second no. Any other counts as undecided.';
  return (
    (at === 'recall' || chosen !== undefined) && (
      <Choice path={field} label="This asks" labels={labels} hint={hint} unset="Something else" />
    )
  );
}

/** The scales on the same side of assignment. As text, so that typing elsewhere redraws nothing. */
const scalesBeside = (draft: unknown, path: Path) =>
  JSON.stringify(
    holdersOf(draft)
      .filter((holder) => isAfterAssignment(pageOf(holder)) === isAfterAssignment(pageOf(path)))
      .flatMap((holder) => listAt(draft, [...holder, 'scales']))
      .map((scale) => [textAt(scale, ['id']), nameOf(scale)]),
  );

function ScaleFields({ path }: ItemProps) {
  const scales = new Map<string, string>(JSON.parse(useDraft(({ data }) => scalesBeside(data, path))));
  const options = [...scales].map(([value, label]) => ({ value, label }));
  return (
    <>
      <Choice path={[...path, 'scale']} label="Scale" options={options} unset="None" />
      <Toggle path={[...path, 'reverse']} label="Reversed" />
    </>
  );
}

function WhoIsAsked({ path }: ItemProps) {
  const listed = [...path, 'conditions'];
  const conditions = asWritten(useIds(['conditions']));
  return (
    <>
      {useValue(listed) !== undefined && (
        <Choices path={listed} label="Only in these conditions" hint={null} options={conditions} />
      )}
      <When path={[...path, 'when']} label="Who is asked" />
    </>
  );
}

function QuestionForm({ path }: ItemProps) {
  const type = useValue([...path, 'type']);
  const fields = isWrittenType(type) ? typeOf({ type }).fields : {};
  return (
    <>
      <Text path={[...path, 'text']} label="Question" />
      <Text path={[...path, 'hint']} label="Hint" />
      <ProblemNote path={[...path, 'type']} />
      {fields.labels && <Answers path={path} field="labels" />}
      {fields.options && <Answers path={path} field="options" />}
      {fields.shuffle && <OptionOrder path={path} />}
      {fields.recall && <RecallField path={path} />}
      {fields.step && <NumberFields path={path} />}
      {fields.max_length && <Numeric path={[...path, 'max_length']} label="Longest answer" />}
      {fields.scale && !isGate(pageOf(path)) && <ScaleFields path={path} />}
      {isAfterAssignment(pageOf(path)) && <WhoIsAsked path={path} />}
      <Toggle path={[...path, 'optional']} label="Optional" />
      <Id path={path} thing="question" label="Question ID" />
    </>
  );
}

function QuestionSummary({ path }: ItemProps) {
  const question = useValue(path);
  return (
    <>
      <span>{sentenceCase(textAt(question, ['type']))}</span>
      {valueAt(question, ['accept']) !== undefined && <Badge>Check</Badge>}
    </>
  );
}

const QUESTION: ItemKind = {
  noun: 'question',
  namedBy: ['text'],
  Summary: QuestionSummary,
  Form: QuestionForm,
  remove: removeQuestion,
};

const SCALE: ItemKind = {
  noun: 'scale',
  namedBy: ['label'],
  Form: ({ path }) => (
    <>
      <Text path={[...path, 'label']} label="Scale label" names="scale" />
      <Text path={[...path, 'credit']} label="Credit" />
      <Id path={path} thing="scale" label="Scale ID" />
    </>
  ),
  remove: (path) => removeNamed('scale', path),
};

/** The questions of a page or probe, with their layout and scales. */
export function Questions({ holder }: { holder: Path }) {
  const [page, path, scales] = [pageOf(holder), [...holder, 'questions'], [...holder, 'scales']];
  const add = useAdd(path);
  const types = Object.keys(WRITTEN_TYPES)
    .filter(isWrittenType)
    .filter((type) => page !== 'comprehension' || typeOf({ type }).accepted);
  return (
    <>
      <Divider>Questions</Divider>
      <Items path={path} kind={QUESTION}>
        {useCanEdit() &&
          types.map((type) => (
            <Button
              key={type}
              icon={Plus}
              size="small"
              aria-label={`Add question: ${WRITTEN_TYPES[type].label}`}
              onClick={() => add(addQuestion(holder, type))}
            >
              {WRITTEN_TYPES[type].label}
            </Button>
          ))}
      </Items>
      <Toggle path={[...holder, 'shuffle']} label="Shuffle the questions" />
      <Toggle path={[...holder, 'matrix']} label="Likert items on one screen" />
      {!isGate(page) && (
        <>
          <Divider>Scales</Divider>
          <Items path={scales} kind={SCALE}>
            <AddButton list={scales} add={addScale(holder)}>
              Add scale
            </AddButton>
          </Items>
        </>
      )}
    </>
  );
}
