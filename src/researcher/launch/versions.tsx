import { Download, FileDiff } from 'lucide-react';
import { useState } from 'react';
import type { VersionSummary } from '../../api/researcher-contract';
import { Button, Card, type Column, DataTable, Dialog, Loaded, Moment, Row, toastError } from '../../ui';
import { downloadStudy } from '../editor/image-files';
import { api } from '../shell/api';
import { useStudy, useVersion } from '../shell/study';
import { SourceDiff } from './source-diff';

export function Versions({ versions }: { versions: VersionSummary[] }) {
  const { slug } = useStudy();
  const [compared, setCompared] = useState<number | null>(null);

  async function save(version: number) {
    const { source } = await api.call('get_version', { slug, version });
    await downloadStudy(slug, `${slug}-v${version}`, source);
  }

  const columns: Array<Column<VersionSummary>> = [
    {
      header: 'Version',
      cell: ({ version, fresh_start }) => (fresh_start ? `${version}, a fresh start` : version),
    },
    { header: 'Published', cell: ({ published_at }) => <Moment at={published_at} /> },
    { header: 'By', cell: ({ published_by }) => published_by ?? 'The server' },
    { header: 'Hash', cell: ({ hash }) => <code title={hash}>{hash.slice(0, 12)}</code> },
    {
      header: 'Actions',
      hideHeader: true,
      cell: ({ version }) => (
        <Row justify="end">
          {version > 1 && (
            <Button
              size="small"
              icon={FileDiff}
              aria-label={`Changes in version ${version}`}
              onClick={() => setCompared(version)}
            >
              Changes
            </Button>
          )}
          <Button
            size="small"
            icon={Download}
            aria-label={`Download version ${version}`}
            onClick={() => save(version).catch(toastError)}
          >
            Download
          </Button>
        </Row>
      ),
    },
  ];

  return (
    <Card title="Versions" flush>
      <DataTable
        label="Versions"
        rows={versions.toReversed()}
        columns={columns}
        rowKey={(row) => row.version}
      />
      {compared && <ChangesDialog version={compared} onClose={() => setCompared(null)} />}
    </Card>
  );
}

function ChangesDialog({ version, onClose }: { version: number; onClose(): void }) {
  const earlier = useVersion(version - 1);
  const later = useVersion(version);
  return (
    <Dialog wide title={`From version ${version - 1} to ${version}`} onClose={onClose}>
      <Loaded query={earlier}>
        {(before) => (
          <Loaded query={later}>
            {(after) => <SourceDiff before={before.source} after={after.source} />}
          </Loaded>
        )}
      </Loaded>
    </Dialog>
  );
}
