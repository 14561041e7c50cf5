import { fatesOf, isTakenBack, type Mark } from '../../core/session/mechanisms/checkpoints';
import type { Screen } from '../../core/session/screen';
import type { ActionView } from '../../core/study/view/types';
import { Button } from '../components/page';
import { Tick } from '../components/tick';
import { ActionList, ListedAction } from '../day/action-list';
import type { Shown } from '../day/mechanisms';
import { useRun } from '../run/use-run';
import { useMessages } from '../surroundings';

/** Whether an action can be undone shows only after an objection, since it may hint at the action's kind. */
function Checkpoint(screen: Extract<Screen, { type: 'checkpoint' }>) {
  const { checkpoint, continue: label } = useMessages();
  const { run, view, on } = useRun();
  const fates = fatesOf(screen);
  const button = (
    <Button look="primary" onClick={on({ type: 'checkpoint_passed' })}>
      {label}
    </Button>
  );
  return (
    <ActionList
      eyebrow={checkpoint.paused(view.common.agent)}
      title={checkpoint.title}
      intro={checkpoint.intro}
      button={button}
    >
      {screen.actions.map((action) => {
        const { position, title, reversible } = action;
        const [mark, isOut] = [screen.marks[position] ?? 'accepted', isTakenBack(fates[position])];
        const set = (mark: Mark) => run.dispatch({ type: 'checkpoint_marked', position, mark });
        const objects = mark !== 'accepted';
        const note = isOut
          ? mark !== 'undone' && checkpoint.goesAlong
          : objects && !reversible && checkpoint.stands;
        return (
          <ListedAction key={position} action={action} isOut={isOut}>
            <p className="p-muted p-done">{action.ran}</p>
            <div className="p-ticks">
              <Tick
                label={checkpoint.object}
                subject={title}
                checked={objects}
                onChange={(isOn) => set(isOn ? 'objected' : 'accepted')}
              />
              {objects && reversible && (
                <Tick
                  label={checkpoint.undo}
                  subject={title}
                  checked={mark === 'undone'}
                  onChange={(isOn) => set(isOn ? 'undone' : 'objected')}
                />
              )}
              <p className="p-small" role="status">
                {note || ''}
              </p>
            </div>
          </ListedAction>
        );
      })}
    </ActionList>
  );
}

function Objection({ action }: { action: ActionView }) {
  const { checkpoint } = useMessages();
  const fate = useRun().state.cells[action.position]?.at_checkpoint;
  return fate === 'objected' && <p className="p-small">{checkpoint.objected}</p>;
}

export default {
  screens: { checkpoint: Checkpoint },
  waitsFor: ({ type }) => type === 'checkpoint' && 'reading',
  entry: Objection,
  // An action's own texts say that it ran, or that it never did.
  retold({ position, requires = [] }, { actions, cells }, { checkpoint, outcome }) {
    const isUndone = (at: number) => isTakenBack(cells[at]?.at_checkpoint);
    if (actions[position - 1]?.route === 'skip')
      return requires.some(isUndone) && { label: outcome.skip, text: checkpoint.wentAlong };
    const text = cells[position]?.at_checkpoint === 'undone' ? checkpoint.byYou : checkpoint.wentAlong;
    return isUndone(position) && { label: checkpoint.undone, text };
  },
} satisfies Shown;
