import type { VNode } from 'preact';
import { Message } from '../../kit/web/shell/message.tsx';
import { useOffers } from '../../kit/web/shell/offline.ts';
import { Choice } from '../../kit/web/ui/choice.tsx';
import type { Fault, OnlineError } from '../net/faults.ts';
import { JoinCodeScreen } from './lobby/account-screens.tsx';
import type { Visit } from './visit.ts';

const TITLES: Partial<Record<Fault, string>> = {
  unreachable: 'No server',
  full: 'Full',
  version: 'Another version',
  replaced: 'Replaced',
  gone: 'Room closed',
  'signed-out': 'Signed out',
  banned: 'Banned',
  kicked: 'Put out',
  removed: 'Removed',
};

const ADVICE: Partial<Record<Fault, string>> = {
  unreachable: 'You may be offline, or this site may host only the solo games. They work without it.',
  banned: 'A moderator can lift the ban, and all that you had will still be here.',
  replaced: 'Your hero plays on there. An account has one seat at a time.',
};

export interface TroubleProps {
  readonly visit: Visit;
  readonly trouble: OnlineError;
  readonly onExit: () => void;
}

/** Says what went wrong, and offers the ways on. */
export function Trouble({ visit, trouble: { fault, message }, onExit }: TroubleProps): VNode {
  // The offline cache would serve this same page again, until its update is accepted.
  const { update = () => location.reload() } = useOffers();
  if (fault === 'join-code') return <JoinCodeScreen visit={visit} message={message} onBack={onExit} />;
  const isStranded =
    !visit.lobby || fault === 'version' || (fault === 'banned' && visit.connection.token !== undefined);
  const goOn = (): void => (visit.link ? visit.report(undefined) : visit.arrive());
  const text = [message, ADVICE[fault]].join(' ').trim();
  return (
    <Message title={TITLES[fault] ?? 'Not possible'} text={text} onBack={isStranded ? onExit : goOn}>
      {fault === 'version' ? (
        <Choice onChoose={update}>Reload</Choice>
      ) : (
        <Choice onChoose={goOn}>
          {visit.link ? 'Stay here' : isStranded || fault === 'unreachable' ? 'Try again' : 'Back to the lobby'}
        </Choice>
      )}
      {/* The browser may be shared, and its next user has an account of their own. */}
      {fault === 'banned' && visit.lobby && <Choice onChoose={() => visit.report(undefined)}>Back to the lobby</Choice>}
      {!visit.link && <Choice onChoose={onExit}>Back to the title</Choice>}
    </Message>
  );
}
