import {
  CalendarDays,
  CreditCard,
  FileDiff,
  FileText,
  Globe,
  Info,
  Mail,
  MessageCircle,
  Phone,
  SquareTerminal,
} from 'lucide-react';
import { isCodeStyle, type ShownAction } from '../../core/study/view/types';
import { Code } from '../components/code';
import { directionOfText } from '../components/direction';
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
};

/** An action drawn as the thing it is. The styles differ in shape only: no colour marks one as riskier. */
export function Artefact({ details: { style, fields, body } }: Pick<ShownAction, 'details'>) {
  const { styles } = useMessages();
  const Icon = ICONS[style];
  if (fields.length === 0 && !body) return null;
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
      {body && isCodeStyle(style) && <Code style={style} text={body} />}
      {body && !isCodeStyle(style) && (
        <p className="p-artefact-body" dir={directionOfText(body)}>
          {body}
        </p>
      )}
    </div>
  );
}
