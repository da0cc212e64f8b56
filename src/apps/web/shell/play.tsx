import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameId } from '../../../core/game.ts';
import { inForce, type Scope } from '../../../kit/web/input/bindings.ts';
import { Message } from '../../../kit/web/shell/message.tsx';
import type { Session } from '../../../kit/web/shell/session.ts';
import { askToKeepStorage, notePlay } from '../../../kit/web/storage/safety.ts';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { useRedraw } from '../../../kit/web/ui/redraw.ts';
import { Broken, useFault } from './broken.tsx';
import { loadedFront } from './fronts.ts';

const SCOPES: Readonly<Record<GameId, Scope>> = {
  adventure: 'adventure',
  delve: 'adventure',
  cards: 'cards',
  party: 'legends',
  valor: 'legends',
};

interface Props {
  readonly session: Session;
  readonly onClosed: () => void;
  readonly onOnline: () => void;
}

/** Shows the game that a session is in, and anything that goes wrong with saving it. */
export function Play({ session, onClosed, onOnline }: Props): VNode {
  const redraw = useRedraw();
  const [isLeavingUnsaved, setLeavingUnsaved] = useState(false);
  const fault = useFault(session);
  const { autosave, run } = session;
  const status = autosave?.status;
  inForce.scope = SCOPES[run.game];

  useLayoutEffect(() => {
    session.onChange = redraw;
    performance.mark('playable');
    session.begin();
    if (autosave) notePlay();
    return () => {
      inForce.scope = undefined;
      autosave?.stop();
      if (autosave) notePlay();
    };
  }, [session]);

  const quit = async (then: () => void): Promise<void> => {
    await autosave?.saveNow();
    if (autosave?.status.kind === 'failed') setLeavingUnsaved(true);
    else if (!session.isStale) then();
  };

  const toTitle = (): void => {
    if (autosave) void askToKeepStorage();
    onClosed();
  };

  if (fault) return <Broken session={session} fault={fault} onClosed={onClosed} />;
  const Game = loadedFront(run.game).Play;
  return (
    <>
      <Game
        key={run.game}
        session={session}
        onExit={() => void (run.isVisiting ? session.send({ type: 'leave' }) : quit(toTitle))}
        onQuit={() => void quit(toTitle)}
        onOnline={() => void quit(onOnline)}
      />
      {status?.kind === 'failed' && (
        <p class="save-alarm" role="alert">
          ‼ Not saved. {status.reason}
          <Button onChoose={() => session.export()}>Export a file</Button>
        </p>
      )}
      {status?.kind === 'failed' && isLeavingUnsaved && (
        <Message
          title="Not saved"
          text={`${status.reason} Leaving loses your latest progress.`}
          onBack={() => setLeavingUnsaved(false)}
        >
          <Choice onChoose={() => session.export()}>Export a file</Choice>
          <Choice onChoose={() => setLeavingUnsaved(false)}>Stay</Choice>
          <Choice onChoose={onClosed}>Leave anyway</Choice>
        </Message>
      )}
      {status?.kind === 'taken' && (
        <Message title="Stopped" text={`${status.reason} This tab has stopped, so that nothing is overwritten.`}>
          <Choice onChoose={onClosed}>Back to the title</Choice>
          <Choice onChoose={() => session.export()}>Export this tab's game</Choice>
        </Message>
      )}
    </>
  );
}
