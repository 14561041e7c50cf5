import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Draft } from '../../../api/researcher-contract';
import { toast } from '../../../ui';
import { api, queryClient } from '../../shell/api';
import { useUser } from '../../shell/user';
import { createDocument, type DocumentState } from './document';
import { parserFor } from './parser';
import { createSaver } from './saver';

interface Unsaved {
  base: Draft;
  text: string;
}

/** Text that could not be saved outlasts a reload of this tab. A browser that refuses storage still warns. */
function backupOf(study: string) {
  const key = `oversight-lab:draft:1:${useUser.getState().email}:${study}`;
  return {
    read(): Unsaved | null {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? 'null');
      } catch {
        return null;
      }
    },
    write(unsaved: Unsaved | null) {
      try {
        if (unsaved) sessionStorage.setItem(key, JSON.stringify(unsaved));
        else sessionStorage.removeItem(key);
      } catch {
        // See above.
      }
    },
  };
}

function createSession(slug: string, key: string, stored: Draft) {
  const backup = backupOf(key);
  const { base, text } = backup.read() ?? { base: stored, text: stored.source };
  const parser = parserFor(slug);
  const document = createDocument(text, parser);
  const saver = createSaver(document, base, {
    load: () => api.call('get_draft', { slug }),
    async save(source, revision) {
      const saved = await api.call('save_draft', { slug, source, revision });
      queryClient.setQueryData(['get_draft', { slug }], { ...saved, source });
      void queryClient.invalidateQueries({ queryKey: ['get_study'] });
      return saved;
    },
    onMerged: ({ saved_by }) => toast(`Changes by ${saved_by ?? 'someone else'} have been brought in.`),
  });
  saver.store.subscribe(() => saver.isUnsaved() || backup.write(null));
  addEventListener('beforeunload', (event) => saver.isUnsaved() && event.preventDefault());
  addEventListener('pagehide', () => {
    const unsaved = { base: saver.store.getState().base, text: document.store.getState().text };
    backup.write(saver.isUnsaved() ? unsaved : null);
  });
  void document.settle();
  if (saver.isUnsaved()) void saver.save();
  return { ...document, saver, parser };
}

export type DraftSession = ReturnType<typeof createSession>;

const sessions = new Map<string, DraftSession>();

/** A draft stays open while the tab does, so its undo history and retries outlast a visit to another page. */
export function sessionFor(study: { slug: string; created_at: string }, stored: Draft): DraftSession {
  const key = `${study.slug} ${study.created_at}`;
  const session = sessions.get(key) ?? createSession(study.slug, key, stored);
  sessions.set(key, session);
  return session;
}

export const SessionContext = createContext<DraftSession | null>(null);

/** Apart from the study's summary, which changes with every save and would redraw every row. */
export const CanEditContext = createContext(false);
export const useCanEdit = () => use(CanEditContext);

export function useSession(): DraftSession {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession is for components inside OpenDraft.');
  return session;
}

export const useDraft = <Value>(select: (state: DocumentState) => Value) =>
  useStore(useSession().store, select);
