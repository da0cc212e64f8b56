import type { ComponentChildren, VNode } from 'preact';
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
