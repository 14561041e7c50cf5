import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import type { DraftCheck } from '../../../core/study/editing/check-draft';
import { append, asList, remove, textAt, valueAt } from '../../../core/study/editing/data';
import { STUDY_LIMITS } from '../../../core/study/limits';
import type { Problem } from '../../../core/study/yaml-file';
import { Button, ConfirmDialog, Empty, plural, Row, TextField } from '../../../ui';
import { useCanEdit, useDraft, useSession } from '../draft/session';
import { asSentence, Divider } from '../fields';
import { trailOf } from '../labels';
import { showInForm, showInYaml } from '../place';

type Advice = DraftCheck['advice'][number];

const MOST_SHOWN = 50;
/** No form has a place for these. */
const NEEDS_YAML = /is not a known field|must be a (list|set of fields)/;

function Links({ problem, hasForms }: { problem: Problem; hasForms: boolean }) {
  const isInForm = hasForms && problem.path.length > 0 && !NEEDS_YAML.test(problem.message);
  return (
    <>
      {isInForm && (
        <Button size="small" onClick={() => showInForm(problem.path)}>
          Show in the form
        </Button>
      )}
      <Button size="small" variant={isInForm ? 'ghost' : undefined} onClick={() => showInYaml(problem)}>
        Line {problem.line}
      </Button>
    </>
  );
}

function AcknowledgeDialog({ advice, onClose }: { advice: Advice; onClose(): void }) {
  const { edit } = useSession();
  const [reason, setReason] = useState('');
  return (
    <ConfirmDialog
      title="Acknowledge this advice"
      description={advice.message}
      submit="Acknowledge"
      onClose={onClose}
      onSubmit={async () => edit(append(['acknowledged'], { check: advice.id, reason }))}
    >
      <TextField
        label="Why is it deliberate?"
        hint="Kept in the study file, for whoever reads it next."
        required
        maxLength={STUDY_LIMITS.lineLength}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </ConfirmDialog>
  );
}

export default function ChecksPane() {
  const { edit } = useSession();
  const check = useDraft((state) => state.check);
  const acknowledged = asList(useDraft(({ data }) => valueAt(data, ['acknowledged'])));
  const [chosen, choose] = useState<Advice | null>(null);
  const { problems = [], advice = [], value } = check ?? {};
  const hasForms = value !== undefined && valueAt(value, ['extends']) === undefined;
  const canEdit = useCanEdit() && hasForms;
  return (
    <div className="editor-scroll editor-padded ui-stack">
      {check?.isPartial && <p className="ui-muted">The design checks are still running.</p>}
      {problems.length + advice.length === 0 && !check?.isPartial && (
        <Empty icon={CircleCheck} title="Nothing to fix">
          The study is valid, and the design checks have no advice.
        </Empty>
      )}
      {problems.length > 0 && (
        <Divider>{`${plural(problems.length, 'mistake')} to fix before publishing`}</Divider>
      )}
      {advice.length > 0 && <Divider>Design advice, which does not stop you publishing</Divider>}
      <ul className="editor-findings">
        {problems.slice(0, MOST_SHOWN).map((problem) => (
          <li key={`${problem.from} ${problem.field} ${problem.message}`} data-tone="danger">
            <strong>{trailOf(value, problem.path)}</strong>
            <p>{asSentence(problem.message)}</p>
            <Row>
              <Links problem={problem} hasForms={hasForms} />
            </Row>
          </li>
        ))}
        {advice.map((found) => (
          <li key={found.id} data-tone="warning">
            <code>{found.id}</code>
            <p>{found.message}</p>
            <Row>
              {canEdit && (
                <Button size="small" onClick={() => choose(found)}>
                  Acknowledge…
                </Button>
              )}
              <Links problem={found} hasForms={hasForms} />
            </Row>
          </li>
        ))}
      </ul>
      {problems.length > MOST_SHOWN && <p className="ui-muted">The first {MOST_SHOWN} are shown.</p>}
      {acknowledged.length > 0 && <Divider>Acknowledged</Divider>}
      <ul className="editor-findings">
        {Array.from(acknowledged.entries(), ([index, entry]) => (
          <li key={index} data-tone="neutral">
            <code>{textAt(entry, ['check'])}</code>
            <p>{textAt(entry, ['reason'])}</p>
            {canEdit && (
              <Button size="small" onClick={() => edit(remove(['acknowledged', index]))}>
                Check this again
              </Button>
            )}
          </li>
        ))}
      </ul>
      {chosen && <AcknowledgeDialog advice={chosen} onClose={() => choose(null)} />}
    </div>
  );
}
