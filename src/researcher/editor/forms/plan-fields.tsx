import { isMeasure, MEASURES } from '../../../core/analysis/measures';
import { CONDITION } from '../../../core/study/design/levels';
import { asText, valueAt } from '../../../core/study/editing/data';
import { factorOf, hold, setFactor } from '../../../core/study/editing/plan-edits';
import { outlineSchema } from '../../../core/study/outline';
import { measuresIn, type Rating, ratingsIn } from '../../../core/study/plan-names';
import { SelectField } from '../../../ui';
import { useCanEdit, useDraft, useSession } from '../draft/session';
import { asWritten, Choice, Choices, type ItemProps, useFactors, useValue } from '../fields';

export const inPlan = (...keys: string[]) => ['analysis', ...keys];

export const labelOf = (id: string) =>
  isMeasure(id) ? MEASURES[id].label : id.replace(/^scale_/, 'Scale: ').replace(/^answer_/, 'Answer: ');
export const asOptions = (ids: readonly string[]) => ids.map((value) => ({ value, label: labelOf(value) }));

/** What this draft's plan can name. */
export function useVariables() {
  // As text, so that typing elsewhere in the draft redraws nothing.
  const text = useDraft(({ data }) => {
    const outline = outlineSchema.parse(data);
    return JSON.stringify([measuresIn(outline), ratingsIn(outline)]);
  });
  const [measures, ratings]: [string[], Rating[]] = JSON.parse(text);
  const asked = (isEarly: boolean) =>
    ratings.flatMap((one) => (one.isBeforeAssignment === isEarly ? one.id : []));
  return { outcomes: [...measures, ...asked(false)], covariates: asked(true) };
}

const useVaryingFactors = () => useFactors().filter(({ levels }) => levels.length > 1);

/** The factors, and the moderator if there is one. */
export function useInteractable() {
  const moderator = asText(useValue(inPlan('moderator')));
  return [...asWritten(useVaryingFactors().map(({ id }) => id)), ...asOptions(moderator ? [moderator] : [])];
}

type Named = ItemProps & { name?: string };

/** In a row of a list, `name` tells its controls from those of the other rows. */
const labelled = (label: string, name: string | undefined) =>
  name ? `${name}: ${label.toLowerCase()}` : label;

/** A level to hold each factor at, apart from `tested`. */
export function Held({ path, name, tested }: Named & { tested?: string }) {
  const { edit } = useSession();
  const canEdit = useCanEdit();
  const when = useValue([...path, 'when']);
  const others = useVaryingFactors().filter(({ id }) => id !== tested);
  if (others.length === 0) return null;
  return (
    <div className="editor-pair">
      {others.map(({ id, levels }) => (
        <SelectField
          key={id}
          label={labelled(`Level of ${id}`, name)}
          hideLabel={Boolean(name)}
          value={asText(valueAt(when, [id]))}
          options={[
            { value: '', label: `Across ${id === CONDITION ? 'conditions' : id}` },
            ...levels.map((level) => ({
              value: level,
              label: `Only ${id === CONDITION ? '' : `${id} `}${level}`,
            })),
          ]}
          disabled={!canEdit}
          onChange={(level) => edit(hold(path, id, level || undefined))}
        />
      ))}
    </div>
  );
}

/** Two levels of a factor or, without `hasBaseline`, one. */
export function Compared({ path, name, hasBaseline = true }: Named & { hasBaseline?: boolean }) {
  const { edit } = useSession();
  const canEdit = useCanEdit();
  const [factors, varying] = [useFactors(), useVaryingFactors()];
  const factor = useDraft(({ data }) => factorOf(valueAt(data, path)));
  const options = asWritten(factors.find(({ id }) => id === factor)?.levels ?? []);
  const side = (field: string, label: string, unset?: string) => (
    <Choice
      path={[...path, field]}
      label={name ? `${name}: ${field}` : label}
      hideLabel={Boolean(name)}
      hint={null}
      options={options}
      unset={unset}
    />
  );
  return (
    <div className="editor-test">
      {varying.some(({ id }) => id !== factor) && (
        <SelectField
          label={labelled('Factor', name)}
          hideLabel={Boolean(name)}
          value={factor}
          options={asWritten([...new Set([...varying.map(({ id }) => id), factor])])}
          disabled={!canEdit}
          onChange={(next) => edit(setFactor(path, next))}
        />
      )}
      <div className="editor-pair">
        {side('condition', factor === CONDITION ? 'Condition' : 'Level', hasBaseline ? undefined : 'All')}
        {hasBaseline && side('baseline', 'Against')}
      </div>
      <Held path={path} name={name} tested={factor} />
    </div>
  );
}

export function Interaction({ path, label }: ItemProps & { label: string }) {
  return <Choices path={path} label={label} hint={null} options={useInteractable()} />;
}
