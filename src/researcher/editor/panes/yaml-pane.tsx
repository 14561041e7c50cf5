import { useEffect, useRef } from 'react';
import { useStudy } from '../../shell/study';
import { useSession } from '../draft/session';
import { usePlace } from '../place';
import { createCodeView } from './code-view';

export default function YamlPane() {
  const session = useSession();
  const { canEdit } = useStudy();
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!host.current) return undefined;
    const view = createCodeView(host.current, session, canEdit);
    function select() {
      const { selection } = usePlace.getState();
      if (!selection) return;
      usePlace.setState({ selection: null });
      requestAnimationFrame(() => view.select(selection.from, selection.to));
    }
    select();
    const unsubscribe = usePlace.subscribe(select);
    return () => {
      unsubscribe();
      view.destroy();
    };
  }, [session, canEdit]);
  return <div className="editor-code" ref={host} />;
}
