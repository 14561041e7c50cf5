import { Grid2x2 } from 'lucide-react';
import { asList, asText, inTurn, move } from '../../../core/study/editing/data';
import {
  addFactor,
  addLevel,
  FACTORS,
  moveFactor,
  periodsAt,
  removeFactor,
  removeLevel,
  setWithin,
} from '../../../core/study/editing/factor-edits';
import { keepHypothesesPlanned } from '../../../core/study/editing/plan-edits';
import { Badge, Button, plural } from '../../../ui';
import { useDraft, useSession } from '../draft/session';
import {
  AddButton,
  asWritten,
  ChipSet,
  Chips,
  Divider,
  Group,
  Id,
  type ItemKind,
  type ItemProps,
  Items,
  indexOf,
  Text,
  useFactors,
  useField,
  useHasCells,
  useIds,
  useValue,
} from '../fields';
import { showPane } from '../place';
import { LevelFields, MechanismSummary } from './level-fields';

const LEVEL: ItemKind = {
  noun: 'level',
  namedBy: ['id'],
  Summary: ({ path }) => <MechanismSummary path={path} none="" />,
  Form: ({ path }) => <LevelFields path={path} thing="level" />,
  // The default contrasts compare each level with the first.
  move: (list, from, to) => inTurn(move(list, from, to), keepHypothesesPlanned),
  remove: (path) => inTurn(removeLevel(path), keepHypothesesPlanned),
};

function FactorForm({ path }: ItemProps) {
  const levels = [...path, 'levels'];
  return (
    <>
      <Id path={path} thing="factor" label="Factor ID" />
      <Text path={[...path, 'description']} label="Note on the factor" />
      <Divider>Levels</Divider>
      <Items path={levels} kind={LEVEL}>
        <AddButton list={levels} add={addLevel(indexOf(path))}>
          Add level
        </AddButton>
      </Items>
    </>
  );
}

function FactorSummary({ path }: ItemProps) {
  const isWithin = asList(useValue(['within'])).includes(useValue([...path, 'id']));
  return (
    <>
      <span>{useIds([...path, 'levels']).join(' · ')}</span>
      {isWithin && <Badge tone="info">Within</Badge>}
    </>
  );
}

const FACTOR: ItemKind = {
  noun: 'factor',
  namedBy: ['id'],
  Summary: FactorSummary,
  Form: FactorForm,
  move: (_, from, to) => moveFactor(from, to),
  remove: removeFactor,
};

function Within() {
  const { edit } = useSession();
  const { name, value, readOnly, labelled } = useField(
    { path: ['within'], label: 'Changes within a person' },
    true,
  );
  const periods = useDraft(({ data }) => periodsAt(data));
  const chosen = asList(value).map(asText);
  const offered = useFactors().flatMap(({ id, levels }) => (levels.length > 1 ? id : []));
  if (offered.length + chosen.length === 0) return null;
  const hint =
    periods > 1
      ? `Each person has ${periods} periods, which share the day’s acts equally.`
      : 'Tick a factor to give each person all of its levels in turn.';
  return (
    <ChipSet name={name} {...labelled} hint={hint}>
      <Chips
        options={asWritten([...new Set([...offered, ...chosen])])}
        chosen={chosen}
        readOnly={readOnly}
        onToggle={(id, isOn) => edit(setWithin(id, isOn))}
      />
    </ChipSet>
  );
}

export function FactorsForm() {
  const cells = useFactors().reduce((count, { levels }) => count * levels.length, 1);
  return (
    <Group title="Factors" path={FACTORS}>
      <Items path={FACTORS} kind={FACTOR}>
        <AddButton list={FACTORS} add={addFactor}>
          Add factor
        </AddButton>
      </Items>
      <Within />
      {useHasCells() && (
        <div>
          <Button icon={Grid2x2} size="small" onClick={() => showPane('cells')}>
            See the {plural(cells, 'cell')} and their cost
          </Button>
        </div>
      )}
    </Group>
  );
}
