import { useMemo } from 'react';
import type { Outlook } from '../../core/planning/power/outlook';
import type { PowerResults } from '../../core/planning/power/power';
import { neededTable, powerRationale, powerSentence } from '../../core/planning/power/tables';
import { inTurn, set } from '../../core/study/editing/data';
import { Button, Card, formatCount, Grid, Notice, Stack, Stat, toast } from '../../ui';
import { Figure } from '../../ui/charts/figure';
import { FigureTable } from '../../ui/charts/figure-table';
import { useSession } from '../editor/draft/session';
import { useStudy } from '../shell/study';
import { powerFigure } from './power-figure';

interface PowerAnswerProps {
  outlook: Outlook;
  results: PowerResults;
  isOutdated: boolean;
}

export function PowerAnswer({ outlook, results, isOutdated }: PowerAnswerProps) {
  const { slug, canEdit } = useStudy();
  const { edit } = useSession();
  const figure = useMemo(() => powerFigure(outlook, results), [outlook, results]);
  const { recommended } = results;

  function adopt(target: number) {
    edit(
      inTurn(
        set(['recruitment', 'target'], target),
        set(['analysis', 'sample_size_rationale'], powerRationale(outlook, results)),
      ),
    );
    toast(`The draft’s target is now ${formatCount(target)}, with this reasoning in its plan.`);
  }

  return (
    <>
      {isOutdated && <Notice tone="warning">The figures above have changed since this was simulated.</Notice>}
      <Card
        title="Sample size"
        actions={
          recommended &&
          canEdit && <Button onClick={() => adopt(recommended.assigned)}>Make this the target</Button>
        }
      >
        <Stack>
          {recommended && (
            <Grid min="10rem">
              <Stat label="To analyse" value={formatCount(recommended.analysed)} />
              <Stat label="To assign" value={formatCount(recommended.assigned)} />
              {recommended.cost !== null && (
                <Stat label="Cost, with the fee" value={recommended.cost.toFixed(2)} />
              )}
            </Grid>
          )}
          <p role="status">{powerSentence(outlook, results)}</p>
          <FigureTable table={neededTable(outlook, results)} />
        </Stack>
      </Card>
      {figure && (
        <Figure
          content={figure}
          provenance={{ fileName: slug, synthetic: false, notes: [powerRationale(outlook, results)] }}
        />
      )}
    </>
  );
}
