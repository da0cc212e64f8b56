import type { VNode } from 'preact';
import { Message } from '../../kit/web/shell/message.tsx';
import { Choice } from '../../kit/web/ui/choice.tsx';

export interface QuestionProps {
  /** What would be done, such as "Leave". */
  readonly deed: string;
  readonly cost: string;
  /** The way out, which has the focus. */
  readonly instead: string;
  readonly onDo: () => void;
  readonly onBack: () => void;
}

/** Asks before something that cannot be taken back. */
export function Question({ deed, cost, instead, onDo, onBack }: QuestionProps): VNode {
  return (
    <Message title={`${deed}?`} text={cost} onBack={onBack}>
      <Choice onChoose={onBack}>{instead}</Choice>
      <Choice onChoose={onDo}>{deed}</Choice>
    </Message>
  );
}
