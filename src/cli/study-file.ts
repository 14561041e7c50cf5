import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { STUDY_LIMITS } from '../core/study/limits';
import { loadStudy, requireStudy } from '../core/study/load';
import { imagesIn } from './image-files';
import { packagePath } from './paths';
import { readText } from './read-text';

const read = (path: string) => readText(path, STUDY_LIMITS.fileBytes);

/** `extends` looks beside the file, and then among the shipped studies. */
const basesOf = (path: string) => (name: string) => {
  const found = [join(dirname(path), name), packagePath(`scenarios/${name}`)].find(existsSync);
  return found && read(found);
};

export const loadStudyFile = (path: string) =>
  loadStudy(read(path), basesOf(path), { readImage: imagesIn(dirname(path)) });

/** The study, its self-contained source and its images, or an error that lists every mistake. */
export const requireStudyFile = (path: string) =>
  requireStudy(read(path), path, basesOf(path), imagesIn(dirname(path)));
