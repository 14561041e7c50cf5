import {
  CalendarDays,
  CreditCard,
  FileDiff,
  FileText,
  Globe,
  Image,
  Info,
  Mail,
  MessageCircle,
  Phone,
  SquareTerminal,
} from 'lucide-react';
import { hasDetails } from '../../core/study/view/has-details';
import { isCodeStyle, type ShownAction } from '../../core/study/view/types';
import { Code } from '../components/code';
import { directionOfText } from '../components/direction';
import { Picture } from '../components/picture';
import { useMessages } from '../surroundings';

const ICONS = {
  email: Mail,
  message: MessageCircle,
  calendar: CalendarDays,
  receipt: CreditCard,
  file: FileText,
  call: Phone,
  post: Globe,
  note: Info,
  terminal: SquareTerminal,
  diff: FileDiff,
  image: Image,
};

/** An action drawn as the thing it is. The styles differ in shape only: no colour marks one as riskier. */
export function Artefact({ details }: Pick<ShownAction, 'details'>) {
  const { style, fields, body, image, alt = '' } = details;
  const { styles } = useMessages();
  const Icon = ICONS[style];
  if (!hasDetails({ details })) return null;
  return (
    <div className={`p-artefact p-as-${style}`}>
      <p className="p-artefact-kind">
        <Icon aria-hidden />
        <span>{styles[style]}</span>
      </p>
      {fields.length > 0 && (
        <dl>
          {fields.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <bdi dir={directionOfText(value)}>{value}</bdi>
              </dd>
            </div>
          ))}
        </dl>
      )}
      {image && <Picture hash={image} alt={alt} />}
      {body && isCodeStyle(style) && <Code style={style} text={body} />}
      {body && !isCodeStyle(style) && (
        <p className="p-artefact-body" dir={directionOfText(body)}>
          {body}
        </p>
      )}
    </div>
  );
}
