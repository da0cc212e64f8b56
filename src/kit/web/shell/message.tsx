import type { ComponentChildren, VNode } from 'preact';
import { Choice } from '../ui/choice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';

export interface MessageProps {
  readonly title: string;
  readonly text: string;
  readonly onBack?: () => void;
  /** The choices. */
  readonly children: ComponentChildren;
}

/** A notice or question over whatever is on screen. */
export function Message({ title, text, onBack, children }: MessageProps): VNode {
  return (
    <Screen label={title} onBack={onBack}>
      <Panel title={title} class="message">
        <p class="large" role="alert">
          {text}
        </p>
        <hr class="rule" />
        <div>{children}</div>
      </Panel>
    </Screen>
  );
}

export interface QuestionProps {
  /** What would be done, such as "Leave". */
  readonly deed: string;
  /** By default it asks the deed. */
  readonly title?: string;
  readonly cost: string;
  /** The way out, which has the focus. */
  readonly instead: string;
  readonly onDo: () => void;
  readonly onBack: () => void;
}

/** Asks before something that cannot be taken back. */
export function Question({ deed, title = `${deed}?`, cost, instead, onDo, onBack }: QuestionProps): VNode {
  return (
    <Message title={title} text={cost} onBack={onBack}>
      <Choice onChoose={onBack}>{instead}</Choice>
      <Choice onChoose={onDo}>{deed}</Choice>
    </Message>
  );
}
