import type { VNode } from 'preact';
import { Message } from '../../../kit/web/shell/message.tsx';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import type { AccountProps } from './account-panel.tsx';

/** Asks one who is not signed in who they are, before they are seated. */
export function Invitation({ visit, onOpen }: AccountProps): VNode {
  const { name, takesGuests, takesRegistrations } = visit.lobby!;
  const decline = (): void => visit.answer(false);
  return (
    <Message title="Invitation" text={`You are invited to a room${name ? ` on ${name}` : ''}.`} onBack={decline}>
      {takesGuests && <Choice onChoose={() => visit.answer(true)}>Join as {visit.profile?.name ?? 'a guest'}</Choice>}
      <Choice onChoose={() => onOpen('sign-in')}>Sign in and join</Choice>
      {takesRegistrations && <Choice onChoose={() => onOpen('register')}>Register and join</Choice>}
      <Choice onChoose={decline}>Go to the lobby</Choice>
    </Message>
  );
}
