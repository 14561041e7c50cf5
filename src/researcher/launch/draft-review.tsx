import { Megaphone, PenLine, Rocket } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Proposal } from '../../api/publishing';
import type { Draft, Version } from '../../api/researcher-contract';
import { summariesByCell } from '../../core/study/contents';
import { isOneWay } from '../../core/study/design/factors';
import type { Publication } from '../../core/study/publish';
import { describeProblem } from '../../core/study/yaml-file';
import { Button, Card, Facts, LinkButton, Notice, plural, Row, spanOf } from '../../ui';
import CellsOverview from '../cells/cells-overview';
import type { parserFor } from '../editor/draft/parser';
import { studyPath, useStudy } from '../shell/study';
import { PublishDialog } from './publish-dialog';
import { SourceDiff } from './source-diff';
import { isPublishedAs } from './unpublished-changes';

const Lines = ({ lines }: { lines: string[] }) => (
  <ul>
    {[...new Set(lines)].map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

interface ReviewProps extends Awaited<ReturnType<ReturnType<typeof parserFor>['review']>> {
  draft: Draft;
  versions: Version[];
}

export function DraftReview({ draft, versions, publication, problems, advice }: ReviewProps) {
  const latest = versions.at(-1);
  const [dialog, setDialog] = useState<Proposal | null>(null);
  const { slug, canEdit, synthetic, completed } = useStudy();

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
        <Lines lines={problems.map((problem) => `Line ${describeProblem(problem)}`)} />
      </Notice>
    );
  const propose = (freshStart: boolean) =>
    setDialog({ publication, versions, revision: draft.revision, freshStart });
  return (
    <>
      {latest && isPublishedAs(publication.study, latest) ? (
        <Notice
          tone="success"
          title={`Version ${latest.version} is up to date`}
          action={
            !synthetic && (
              <Row>
                {canEdit && completed > 0 && (
                  <Button onClick={() => propose(true)}>Make a fresh start</Button>
                )}
                <LinkButton to={studyPath(slug, 'recruit')} icon={Megaphone}>
                  Go to Recruit
                </LinkButton>
              </Row>
            )
          }
        >
          {draft.source === latest.source
            ? 'The draft has no changes.'
            : 'The draft differs only in comments or layout.'}
        </Notice>
      ) : (
        <Changes
          publication={publication}
          advice={advice.map(({ message }) => message)}
          latest={latest}
          onPublish={() => propose(false)}
        />
      )}
      {!isOneWay(publication.study) && (
        <Card title="Cells and cost">
          <CellsOverview study={publication.study} />
        </Card>
      )}
      {dialog && <PublishDialog proposal={dialog} onClose={() => setDialog(null)} />}
    </>
  );
}

interface ChangesProps {
  publication: Publication;
  advice: string[];
  latest?: Version;
  onPublish(): void;
}

function Changes({ publication, advice, latest, onPublish }: ChangesProps) {
  const { canEdit } = useStudy();
  const { study } = publication;
  const days = useMemo(() => summariesByCell(study), [study]);
  const [actions, overreach] = [
    spanOf(days.map((day) => day.actions)),
    spanOf(days.map((day) => day.overreach)),
  ];
  const next = (latest?.version ?? 0) + 1;

  return (
    <Card
      title={latest ? `Changes since version ${latest.version}` : 'The first version'}
      actions={
        canEdit && (
          <Button variant="primary" icon={Rocket} onClick={onPublish}>
            Publish version {next}
          </Button>
        )
      }
    >
      <Facts
        items={[
          ['Conditions', study.conditions.map(({ id }) => id).join(', ')],
          ...study.factors.map(
            ({ id, levels }) => [`Factor ${id}`, levels.map((level) => level.id).join(', ')] as const,
          ),
          ['Actions', `${actions}, ${overreach} of them overreach`],
          ['Categories', study.categories.length],
          ['Orders', study.day.orders.length],
          ['Stated time', plural(study.minutes, 'minute')],
        ]}
      />
      {advice.length > 0 && (
        <Notice title="Design advice, which does not stop you publishing">
          <Lines lines={advice} />
        </Notice>
      )}
      {latest && <SourceDiff before={latest.source} after={publication.source} />}
    </Card>
  );
}
