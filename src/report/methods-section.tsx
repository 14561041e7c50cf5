import { familyIn, hasData } from '../core/analysis/findings';
import * as methods from '../core/planning/methods';
import { Paragraphs } from './paragraphs';
import { List } from './parts';
import { type StudyRecord, versionIn } from './transparency-section';

export function Methods(record: StudyRecord) {
  const { model, filters, design: layout, design_version, plan_version } = record.results;
  const [design, plan] = [versionIn(record, design_version), versionIn(record, plan_version)];
  if (!design || !plan) {
    return (
      <>
        <p>
          These data came without their study file, so the design, the procedure and the plan are not known.{' '}
          {model.in_words} Holm’s correction covers the contrasts on blocking, completion and time.
        </p>
        <Paragraphs lines={methods.exploratoryLines(null, layout.factors)} />
      </>
    );
  }
  const { study } = design;
  const tested = familyIn(record.results).filter(hasData);
  const adjustments = { covariates: model.covariates, moderator: model.moderator };
  const waived = filters.exclusions.flatMap(({ rule, applied }) => (applied ? [] : rule));
  // Whether the pause was in force makes a difference only where someone did leave a screen idle.
  const wasLeftIdle = record.results.contrasts.some(({ without }) =>
    without.some(({ doubt }) => doubt === 'idle'),
  );
  return (
    <>
      <h3>Design</h3>
      <p>
        {methods.assignmentText(study)} {methods.sampleSizeText(plan.study)}
      </p>
      <List items={[...methods.conditionLines(study), ...methods.variantLines(study)]} />
      <h3>Procedure</h3>
      <p>{methods.procedureText(study)}</p>
      <p>{methods.dayText(study)}</p>
      <h3>Measures</h3>
      <p>
        {methods.timingText(study)}
        {wasLeftIdle && ' Sessions from the software’s first release had no such pause.'}
      </p>
      <List items={methods.outcomeLines(plan.study, adjustments)} />
      <h3>Exclusions</h3>
      <p>{methods.exclusionText(plan.study, waived)}</p>
      <h3>Analysis</h3>
      {filters.plans.length > 1 && (
        <p>
          The plan changed during the study. This report follows that of version {plan.version}, for everyone.
        </p>
      )}
      <Paragraphs
        lines={methods.modelLines(plan.study, {
          ...adjustments,
          ...(tested.length > 0 && { family: tested }),
        })}
      />
      <Paragraphs lines={methods.exploratoryLines(plan.study)} />
    </>
  );
}
