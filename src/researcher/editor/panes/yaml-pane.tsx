import { useEffect, useRef } from 'react';
import { toastError } from '../../../ui';
import { useCanEdit, useSession } from '../draft/session';
import { type Place, usePlace } from '../place';
import { createCodeView } from './code-view';

export default function YamlPane() {
  const session = useSession();
  const canEdit = useCanEdit();
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!host.current) return undefined;
    const view = createCodeView(host.current, session, canEdit);
    function follow({ selection, subject }: Place, before?: Place) {
      if (selection) {
        usePlace.setState({ selection: null });
        requestAnimationFrame(() => view.select(selection.from, selection.to));
      } else if (subject && subject !== before?.subject) view.reveal(subject).catch(toastError);
    }
    follow(usePlace.getState());
    const unsubscribe = usePlace.subscribe(follow);
    return () => {
      unsubscribe();
      view.destroy();
    };
  }, [session, canEdit]);
  return <div className="editor-code" ref={host} />;
}
