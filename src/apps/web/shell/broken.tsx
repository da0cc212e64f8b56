import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { describeFault, writeReport } from '../../../core/run/report.ts';
import { Message } from '../../../kit/web/shell/message.tsx';
import type { Session } from '../../../kit/web/shell/session.ts';
import { download } from '../../../kit/web/storage/download.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';

interface Fault {
  readonly text: string;
  readonly report: string;
}

/** The first error that a game throws. Saving stops at once, since the run may be unsound from then on. */
export function useFault(session: Session): Fault | undefined {
  const [fault, setFault] = useState<Fault>();
  const trip = (error: unknown): void => {
    session.autosave?.stop();
    const report = writeReport(session.recorder, error, navigator.userAgent);
    setFault((first) => first ?? { text: describeFault(error), report });
  };
  useErrorBoundary(trip);
  useLayoutEffect(() => {
    // Browsers also raise this for extensions' scripts, and without an error for things of their own.
    const onError = ({ error, filename }: ErrorEvent): void => {
      if (error && !filename.includes('extension:')) trip(error);
    };
    addEventListener('error', onError);
    return () => removeEventListener('error', onError);
  }, [session]);
  return fault;
}

export function Broken({ session, fault, onClosed }: { session: Session; fault: Fault; onClosed: () => void }): VNode {
  const kept = session.autosave ? ' Your last good save is kept, and you can continue from it.' : '';
  return (
    <Message title="Something broke" text={`The game has stopped.${kept}`}>
      <Choice onChoose={() => download(fault.report, 'glyphbound-report.json')} detail={fault.text.slice(0, 160)}>
        Download a report
      </Choice>
      <Choice onChoose={onClosed}>Back to the title</Choice>
    </Message>
  );
}
