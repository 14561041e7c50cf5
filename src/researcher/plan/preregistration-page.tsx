import { Download, FileLock } from 'lucide-react';
import { useState } from 'react';
import { frozenOf } from '../../api/publishing';
import type { Version } from '../../api/researcher-contract';
import {
  preregistration,
  preregistrationText,
  REGISTRIES,
  type Registry,
} from '../../core/planning/preregistration';
import {
  Button,
  Card,
  download,
  Empty,
  Facts,
  formatMoment,
  LinkButton,
  Loaded,
  Notice,
  Page,
  SelectField,
  Stack,
  Tabs,
} from '../../ui';
import { CopyButton } from '../../ui/copy-field';
import { useUnpublishedChanges } from '../launch/unpublished-changes';
import { studyPath, useStudy, useVersion } from '../shell/study';
import './plan.css';

const TABS = (Object.keys(REGISTRIES) as Registry[]).map((value) => ({ value, label: REGISTRIES[value] }));

function Frozen({ version: stored }: { version: Version }) {
  const { version, study, hash, published_at, consented_before } = stored;
  const { slug, sessions } = useStudy();
  const unpublished = useUnpublishedChanges();
  const [registry, setRegistry] = useState<Registry>('osf');
  const sections = preregistration(frozenOf(stored), registry, consented_before);
  const save = () =>
    download(`${slug}-v${version}-${registry}.txt`, preregistrationText(sections), 'text/plain');
  return (
    <>
      {unpublished.data && (
        <Notice>The draft has changed since the latest version. Publish it to freeze those changes.</Notice>
      )}
      {sessions > consented_before && (
        <Notice tone="warning" title="This reads as it did when the version was frozen">
          Sessions have begun since then. If you register it only now, say so under existing data.
        </Notice>
      )}
      {!study.analysis.preregistered && (
        <Notice tone="warning" title="This version is not marked as preregistered">
          Comparisons stay visible while it recruits, and looks are not logged. Switch on “Preregistered” in
          the draft’s analysis plan, and publish again.
        </Notice>
      )}
      <Card
        title={`Version ${version}`}
        actions={
          <Button icon={Download} onClick={save}>
            Download as text
          </Button>
        }
      >
        <Facts
          items={[
            ['Frozen', formatMoment(published_at)],
            [
              'SHA-256',
              <code key="hash" className="plan-text">
                {hash}
              </code>,
            ],
          ]}
        />
      </Card>
      <Tabs label="Registry" value={registry} onChange={setRegistry} tabs={TABS}>
        {sections.map(({ heading, text }) => (
          <Card key={heading} title={heading} actions={<CopyButton label={heading} value={text} />}>
            <Stack gap="tight">
              {text.split('\n').map((line, index) => (
                <p key={index} className="plan-text">
                  {line}
                </p>
              ))}
            </Stack>
          </Card>
        ))}
      </Tabs>
    </>
  );
}

export default function PreregistrationPage() {
  const { slug, version: latest } = useStudy();
  const [chosen, choose] = useState<number>();
  const query = useVersion(chosen);
  const versions = Array.from({ length: latest ?? 0 }, (_, index) => ({
    value: String(index + 1),
    label: `Version ${index + 1}`,
  }));
  return (
    <Page
      title="Preregistration"
      description="Written from the frozen plan. Paste each answer into the registry’s form."
      actions={
        versions.length > 1 && (
          <SelectField
            hideLabel
            label="Version"
            value={String(chosen ?? latest)}
            options={versions}
            onChange={(value) => choose(Number(value))}
          />
        )
      }
    >
      {latest === null ? (
        <Empty
          icon={FileLock}
          title="Nothing is frozen yet"
          action={<LinkButton to={studyPath(slug, 'publish')}>Go to Publish</LinkButton>}
        >
          Publishing freezes the plan under a hash and a time. It does not start recruiting.
        </Empty>
      ) : (
        <Loaded query={query}>{(version) => <Frozen version={version} />}</Loaded>
      )}
    </Page>
  );
}
