import type { RichText } from '../../core/study/view/types';
import { useMessages } from '../surroundings';
import { Code } from './code';
import { FormattedText } from './formatted-text';

const draw = (block: RichText[number], key: number) =>
  block.type === 'code' && block.style && <Code key={key} style={block.style} text={block.spans[0].text} />;

export const Prose = ({ text }: { text: RichText }) => (
  <FormattedText text={text} newTab={useMessages().newTab} draw={draw} />
);
