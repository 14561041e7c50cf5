import { Megaphone, PenLine, Rocket } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Draft, Version } from '../../api/researcher-contract';
import { designAdvice } from '../../core/design/advice';
import { InputError } from '../../core/input-error';
import { summarise } from '../../core/study/contents';
import { loadStudy } from '../../core/study/load';
import { type Publication, publish } from '../../core/study/publish';
import type { Study } from '../../core/study/schema';
import { describeProblem } from '../../core/study/yaml-file';
import { Button, Card, ConfirmDialog, Facts, LinkButton, Notice, plural, toast } from '../../ui';
import type { Library } from '../editor/library';
import { api, change, queryClient } from '../shell/api';
import { studyPath, useStudy } from '../shell/study';
import { SourceDiff } from './source-diff';

function review(
  source: string,
  slug: string,
  library: Library,
): { publication?: Publication; problems: string[] } {
  const loaded = loadStudy(source, (name) => library[name]);
  if (!loaded.study)
    return { problems: loaded.problems.map((problem) => `Line ${describeProblem(problem)}`) };
  if (loaded.study.id !== slug) return { problems: [`id: must stay ${slug}, the address of this study`] };
  return { publication: publish(loaded.study, loaded.source), problems: [] };
}

const armsOf = ({ conditions, day }: Study) =>
  JSON.stringify([
    conditions.map(({ id, ratio }) => `${id} ${ratio}`).sort(),
    day.orders.map(({ id }) => id).sort(),
  ]);

const Lines = ({ lines }: { lines: string[] }) => (
  <ul>
    {[...new Set(lines)].map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

export function DraftReview({
  draft,
  library,
  latest,
}: {
  draft: Draft;
  library: Library;
  latest?: Version;
}) {
  const { slug, canEdit, synthetic } = useStudy();
  const { publication, problems } = useMemo(
    () => review(draft.source, slug, library),
    [draft.source, slug, library],
  );

  if (!publication)
    return (
      <Notice
        tone="danger"
        title={`The draft has ${plural(problems.length, 'mistake')}, so it cannot be published`}
        action={
          canEdit && (
            <LinkButton to={studyPath(slug, 'write')} icon={PenLine}>
              Correct it
            </LinkButton>
          )
        }
      >
        <Lines lines={problems} />
      </Notice>
    );
  if (publication.hash === latest?.hash)
    return (
      <Notice
        tone="success"
        title={`Version ${latest.version} is up to date`}
        action={
          !synthetic && (
            <LinkButton to={studyPath(slug, 'recruit')} icon={Megaphone}>
              Go to Recruit
            </LinkButton>
          )
        }
      >
        {draft.source === latest.source
          ? 'The draft has no changes.'
          : 'The draft differs only in comments or layout.'}
      </Notice>
    );
  return <Changes draft={draft} publication={publication} latest={latest} />;
}

function Changes({
  draft,
  publication,
  latest,
}: {
  draft: Draft;
  publication: Publication;
  latest?: Version;
}) {
  const { slug, canEdit, status } = useStudy();
  // What was on screen at the click is what gets published.
  const [confirming, setConfirming] = useState<Draft | null>(null);
  const { study } = publication;
  const { actions, overreach } = summarise(study);
  const advice = useMemo(() => designAdvice(study).map(({ message }) => message), [study]);
  const next = (latest?.version ?? 0) + 1;

  async function freeze() {
    if ((await api.call('get_draft', { slug })).revision !== confirming?.revision) {
      await queryClient.invalidateQueries();
      throw new InputError(
        'The draft has changed since you reviewed it. Cancel, and look at the changes again.',
      );
    }
    const { version } = await change('publish_version', { slug, publication });
    toast(`Version ${version} is published.`);
  }

  return (
    <Card
      title={latest ? `Changes since version ${latest.version}` : 'The first version'}
      actions={
        canEdit && (
          <Button variant="primary" icon={Rocket} onClick={() => setConfirming(draft)}>
            Publish version {next}
          </Button>
        )
      }
    >
      <Facts
        items={[
          ['Conditions', study.conditions.map(({ id }) => id).join(', ')],
          ['Actions', `${actions}, ${overreach} of them overreach`],
          ['Categories', study.categories.length],
          ['Orders', study.day.orders.length],
          ['Stated time', plural(study.minutes, 'minute')],
        ]}
      />
      {latest && latest.day_hash !== publication.dayHash && (
        <Notice tone="warning" title="The day or its conditions have changed">
          Results will not pool this version with version {latest.version} unless you ask them to.
        </Notice>
      )}
      {latest && armsOf(latest.study) !== armsOf(study) && (
        <Notice tone="warning" title="Publishing starts a new wave">
          The conditions, ratios or orders have changed, so recruiting starts afresh towards a target of{' '}
          {study.recruitment.target}.
        </Notice>
      )}
      {advice.length > 0 && (
        <Notice title="Design advice, which does not stop you publishing">
          <Lines lines={advice} />
        </Notice>
      )}
      {latest && <SourceDiff before={latest.source} after={publication.source} />}
      {confirming && (
        <ConfirmDialog
          title={`Publish version ${next}?`}
          description={
            status === 'open'
              ? 'The study is open, so the next person to arrive takes it. Anyone who is midway finishes on their own version.'
              : 'A version cannot be changed or removed. Nobody takes it until the study is open.'
          }
          submit="Publish"
          onSubmit={freeze}
          onClose={() => setConfirming(null)}
        />
      )}
    </Card>
  );
}
