import { isService, RETURN_PAGES, SERVICE_NAMES } from '../../api/recruitment-links';
import type { Source } from '../../core/study/view/manifest';
import { Button, Page } from '../components/page';
import type { NoticeKind, Visit } from '../live/visit';
import type { DoorSurroundings } from '../surroundings';

export const Contact = ({ entry, messages }: DoorSurroundings) =>
  entry?.contact && <p className="p-small">{`${messages.contact} ${entry.contact}`}</p>;

interface GiveBackProps extends Pick<DoorSurroundings, 'messages'> {
  source: Source;
  why?: 'giveBack' | 'giveBackIfStuck' | 'otherLink';
}

/** Sends someone who gets no code back to their service, so that their submission does not time out. */
export function GiveBack({ messages: { exit }, source, why = 'giveBack' }: GiveBackProps) {
  const page = RETURN_PAGES[source];
  if (!page || !isService(source)) return null;
  return (
    <>
      <p>{exit[why](SERVICE_NAMES[source])}</p>
      <a className="p-button p-primary" href={page}>
        {exit.goTo(SERVICE_NAMES[source])}
      </a>
    </>
  );
}

const TURNED_AWAY: NoticeKind[] = ['full', 'paused', 'closed', 'unknown-link'];
const HAS_A_SESSION: NoticeKind[] = ['taken-over', 'overruled', 'started'];

/** Says why nothing else is shown, with any way on. */
export function Notice({
  visit,
  kind,
  entry,
  messages,
}: DoorSurroundings & { visit: Visit; kind: NoticeKind }) {
  const { notices, actions, reset } = messages;
  const { source } = visit.link;
  return (
    <Page title={notices[kind].title} notice>
      <p className="p-lede">{notices[kind].body}</p>
      {TURNED_AWAY.includes(kind) && <GiveBack messages={messages} source={source} />}
      {kind === 'taken' && <GiveBack messages={messages} source={source} why="giveBackIfStuck" />}
      {kind === 'taken' && visit.isShared && <Button onClick={() => visit.nextPerson()}>{reset.open}</Button>}
      {kind === 'broken' && (
        <Button look="primary" onClick={() => location.reload()}>
          {actions.reload}
        </Button>
      )}
      {HAS_A_SESSION.includes(kind) && (
        <Button look="primary" onClick={() => visit.reopen()}>
          {actions.continueHere}
        </Button>
      )}
      {kind === 'lab-occupied' && (
        <div className="p-pair">
          <Button onClick={() => visit.carryOn()}>{actions.carryOn}</Button>
          <Button onClick={() => visit.nextPerson()}>{actions.nextPerson}</Button>
        </div>
      )}
      <Contact entry={entry} messages={messages} />
    </Page>
  );
}
