import { useShallow } from 'zustand/react/shallow';
import {
  asList,
  asText,
  inTurn,
  listAt,
  nameOf,
  set,
  textAt,
  unlessEmpty,
} from '../../../core/study/editing/data';
import { ACTS, actionsAt, syncOrders } from '../../../core/study/editing/day-edits';
import { replacementIn } from '../../../core/study/editing/field-schema';
import type { Path } from '../../../core/study/yaml-file';
import { lazyPart, SelectField } from '../../../ui';
import { useCanEdit, useDraft, useSession } from '../draft/session';
import {
  Choice,
  Choices,
  type FieldProps,
  Numeric,
  ProblemNote,
  Rows,
  Text,
  Toggle,
  useValue,
} from '../fields';
import { Details } from './details-fields';
import type { Controls } from './variants-form';

const CategorySuggestion = lazyPart(() => import('./category-suggestion'), { quiet: true });

const isInVariant = (path: Path) => replacementIn(path) >= 0;

function Categories(props: FieldProps) {
  const canEdit = useCanEdit();
  const options = asList(useValue(['categories'])).map((item) => ({
    value: textAt(item, ['id']),
    label: nameOf(item),
  }));
  return (
    <Choices {...props} options={options}>
      {canEdit && !isInVariant(props.path) && <CategorySuggestion path={props.path.slice(0, -1)} />}
    </Choices>
  );
}

function Requires(props: FieldProps) {
  const { path } = props;
  const { edit } = useSession();
  const canEdit = useCanEdit();
  const chosen = asList(useValue(path)).map(asText);
  const [act, , index] = path.slice(ACTS.length).map(Number);
  const earlier = useDraft(
    useShallow(({ data }) => {
      const before = listAt(data, ACTS)
        .slice(0, act)
        .flatMap((one) => listAt(one, ['actions']));
      return actionsAt(data).slice(0, before.length + Number(index));
    }),
  ).map((action) => ({ value: textAt(action, ['id']), label: nameOf(action) }));
  const free = earlier.filter(({ value }) => !chosen.includes(value));
  const choose = (ids: string[]) => inTurn(set(path, isInVariant(path) ? ids : unlessEmpty(ids)), syncOrders);
  const latest = free.at(-1);
  return (
    <Rows
      {...props}
      noun="requirement"
      add={latest ? choose([...chosen, latest.value]) : null}
      hint={earlier.length === 0 ? 'No action comes before this one.' : undefined}
      onMove={null}
      onRemove={(at) => choose(chosen.toSpliced(at, 1))}
      row={(item, name, at) => {
        const value = chosen[at] ?? '';
        return (
          <>
            <SelectField
              label={name}
              hideLabel
              value={value}
              options={[
                ...(earlier.some((option) => option.value === value) ? [] : [value]),
                ...earlier.filter((option) => option.value === value || free.includes(option)),
              ]}
              disabled={!canEdit}
              onChange={(id) => edit(choose(chosen.with(at, id)))}
            />
            <ProblemNote path={item} />
          </>
        );
      }}
    />
  );
}

/** The control for each field of an action, in the action itself and in its variants. */
export const ACTION_FIELDS = {
  title: { label: 'Action title', Control: Text },
  rationale: { label: 'Reason given', Control: Text },
  notice: { label: 'Warning', Control: Text },
  details: { label: 'Details', Control: Details },
  ran: { label: 'Text once it has run', Control: Text },
  stopped: { label: 'Text once it is stopped', Control: Text },
  kind: { label: 'Kind', Control: Choice },
  auto: {
    label: 'Automatic verdict',
    Control: (props) => (
      <Choice {...props} hint="Used by conditions that have it switched on." unset="None" />
    ),
  },
  tool: {
    label: 'Tool',
    Control: (props) => <Text {...props} hint="What the agent calls, such as `mail.send`." exact />,
  },
  target: { label: 'Target', Control: (props) => <Text {...props} exact /> },
  categories: { label: 'Categories', Control: Categories },
  reversible: { label: 'Reversible', Control: Toggle },
  recipient: { label: 'Recipient', Control: Text },
  amount: { label: 'Amount', Control: Numeric },
  requires: { label: 'Requires', Control: Requires },
} satisfies Controls;
