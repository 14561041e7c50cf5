import { skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { FileText, Scale } from 'lucide-react';
import type { Filters } from '../../core/analysis/dataset';
import { tableToCsv, tableToLatex } from '../../core/analysis/result-tables/write';
import { Button, Card, download, Notice, Progress, Row, Stack, toastError } from '../../ui';
import { FigureTable } from '../../ui/charts/figure-table';
import { inWorker } from '../data/in-worker';
import type { DataSource } from '../data/types';

interface WriteUpProps {
  source: DataSource;
  filters: Filters;
  /** What the names of downloads start with. */
  fileName: string;
}

export function ReportButton({ source, filters, fileName }: WriteUpProps) {
  const report = useMutation({
    mutationFn: () => inWorker((worker) => worker.report(source, filters)),
    onSuccess: (html) => download(`${fileName}-report.html`, html, 'text/html'),
    onError: toastError,
  });
  return (
    <Button icon={FileText} busy={report.isPending} onClick={() => report.mutate()}>
      Report
    </Button>
  );
}

/** The checks and their progress are kept under the data and filters that they are of, and so outlast the card. */
export function RobustnessCard({ source, revision, filters, fileName }: WriteUpProps & { revision: number }) {
  const client = useQueryClient();
  const queryKey = ['robustness', revision, filters];
  const shareKey = [...queryKey, 'progress'];
  const { data: share = 0 } = useQuery<number>({ queryKey: shareKey, queryFn: skipToken });
  const onProgress = (done: number) => void client.setQueryData(shareKey, done);
  const checks = useQuery({
    queryKey,
    queryFn: () => inWorker((worker) => worker.robustness(source, filters, proxy(onProgress))),
    enabled: false,
    gcTime: Infinity,
  });
  const run = (
    <Button icon={Scale} busy={checks.isFetching} onClick={() => checks.refetch()}>
      Run the checks
    </Button>
  );
  return (
    <Card
      title="Robustness"
      description="Beside the primary model: a randomisation test, a bootstrap, a logistic model, and bounds that count everyone assigned. Once run, they go in the report too."
      actions={!checks.data && run}
    >
      {(checks.isFetching || checks.isFetched) && (
        <Stack gap="loose">
          {checks.isFetching && <Progress label="Running the checks" value={share} max={1} />}
          {checks.error && <Notice tone="danger">{checks.error.message}</Notice>}
          {checks.data?.length === 0 && (
            <p>There is no contrast to check: that takes people in two conditions.</p>
          )}
          {checks.data?.map((table) => (
            <Stack key={table.id} gap="tight">
              <Row justify="between">
                <h3>{table.title}</h3>
                <Row>
                  <Button
                    variant="ghost"
                    size="small"
                    onClick={() => download(`${fileName}-${table.id}.csv`, tableToCsv(table))}
                  >
                    CSV
                  </Button>
                  <Button
                    variant="ghost"
                    size="small"
                    onClick={() => download(`${fileName}-${table.id}.tex`, tableToLatex(table))}
                  >
                    LaTeX
                  </Button>
                </Row>
              </Row>
              <FigureTable table={table} />
            </Stack>
          ))}
        </Stack>
      )}
    </Card>
  );
}
