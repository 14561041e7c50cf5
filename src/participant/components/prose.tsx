import type { RichText } from '../../core/study/view/types';
import { useMessages } from '../surroundings';
import { Code } from './code';
import { FormattedText } from './formatted-text';
import { Picture } from './picture';

export const Prose = ({ text }: { text: RichText }) => (
  <FormattedText text={text} newTab={useMessages().newTab} Code={Code} Picture={Picture} />
);
