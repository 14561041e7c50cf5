import { expose } from 'comlink';
import { acceptUpload, type UploadedImages } from '../../../core/study/editing/accept-upload';
import { checkDraft } from '../../../core/study/editing/check-draft';
import { type Keep, mergeDrafts } from '../../../core/study/editing/merge-drafts';
import type { Sides } from '../../../core/study/editing/merge-values';
import { rewrite } from '../../../core/study/editing/rewrite';
import { publish } from '../../../core/study/publish';
import { type Path, readYaml } from '../../../core/study/yaml-file';
import type { Library } from '../library';

// Parsing a long study takes far more than a frame, so the page never does it.
const work = {
  rewrite,
  offsetOf: (text: string, path: Path) => readYaml(text).locate({ path, message: '' }).from,
  check: (text: string, slug: string, library: Library, inFull?: boolean) =>
    checkDraft(text, slug, (name) => library[name], inFull),
  review(text: string, slug: string, library: Library) {
    const { study, source, problems, advice } = checkDraft(text, slug, (name) => library[name], true);
    return { publication: study && problems.length === 0 ? publish(study, source) : null, problems, advice };
  },
  merge(texts: Sides<string>, keep: Keep | undefined, slug: string, library: Library) {
    const merged = mergeDrafts(texts, keep);
    return { ...merged, check: checkDraft(merged.text, slug, (name) => library[name]) };
  },
  acceptUpload: (text: string, slug: string, library: Library, images: UploadedImages) =>
    acceptUpload(text, slug, (name) => library[name], images),
};

export type DraftWork = typeof work;
expose(work);
