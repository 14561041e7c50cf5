import { isCollection, visit } from 'yaml';
import { InputError } from '../../input-error';
import { readYaml } from '../yaml-file';
import { misreadsIn } from '../yaml-misreads';
import { isSame } from './data';
import { mergeLines } from './merge-lines';
import { reconcile } from './reconcile';

const layoutOf = (text: string) => ({
  indent: /^\w+:\n( +)\w/m.exec(text)?.[1]?.length ?? 2,
  indentSeq: !/^\w+:\n- /m.test(text),
  lineWidth: 0,
  flowCollectionPadding: false,
  doubleQuotedMinMultiLineLength: Number.POSITIVE_INFINITY,
});

/** The text changed to hold `wanted`. Comments stay, and so does the layout of every line that need not change. */
export function rewrite(text: string, wanted: unknown): string {
  const file = readYaml(text);
  if (file.problems[0]) throw new InputError(file.problems[0].message);
  if (isSame(file.value, wanted)) return text;
  const { document } = file;
  const layout = layoutOf(text);
  const before = document.toString(layout);
  // A JSON file would come out as a single line.
  const isJson = isCollection(document.contents) && document.contents.flow;
  if (isJson) {
    visit(document, {
      Collection: (_, node) => void Object.assign(node, { flow: false }),
      Scalar: (_, node) => void Object.assign(node, { type: undefined }),
    });
  }
  reconcile(document, file.value, wanted);
  // Quote any text from this edit that YAML would misread. Earlier misreads are left for their author to fix.
  for (const { node, message } of misreadsIn(document, text)) {
    const isOld = file.misreads.some((old) => old.node === node && old.message === message);
    if (!isOld && typeof node.value === 'string') node.type = 'QUOTE_DOUBLE';
  }
  const after = document.toString(layout);
  if (isJson || before === text) return after;

  // The library prints in its own layout, so the author's is merged back in as if it were someone's edit.
  const merged = mergeLines(before, after, text).text;
  return isSame(readYaml(merged).value, wanted) ? merged : after;
}
