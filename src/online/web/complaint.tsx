import type { VNode } from 'preact';
import { Message } from '../../kit/web/shell/message.tsx';
import { Choice } from '../../kit/web/ui/choice.tsx';
import type { RoomCommand } from '../net/messages.ts';

export interface ComplaintProps {
  readonly name: string;
  readonly canRemove: boolean;
  /** `done` is what to say once the server has agreed. */
  readonly onDo: (command: RoomCommand, done: string) => void;
  readonly onBack: () => void;
}

/** What can be done about a player, beyond muting them. */
export function Complaint({ name, canRemove, onDo, onBack }: ComplaintProps): VNode {
  return (
    <Message title="Trouble?" text={`Is ${name} spoiling the game?`} onBack={onBack}>
      <Choice onChoose={onBack}>Never mind</Choice>
      <Choice
        detail="A moderator is sent their last ten lines."
        onChoose={() => onDo({ type: 'report', name }, `${name} is reported.`)}
      >
        Report them
      </Choice>
      {canRemove && (
        <Choice
          detail="They cannot come back to this party."
          onChoose={() => onDo({ type: 'remove', name }, `${name} is removed.`)}
        >
          Remove them
        </Choice>
      )}
    </Message>
  );
}
