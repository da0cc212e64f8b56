import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import type { Viewing } from '../../../core/run/viewing.ts';
import { Transport } from '../../../kit/replays/transport.ts';
import { Message } from '../../../kit/web/shell/message.tsx';
import { Session } from '../../../kit/web/shell/session.ts';
import { WatchingContext, type Watching } from '../../../kit/web/shell/watching.ts';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { animate } from '../../../kit/web/ui/display.ts';
import { useRedraw } from '../../../kit/web/ui/redraw.ts';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { loadedFront } from '../shell/fronts.ts';
import { openReplay } from './open-replay.ts';
import './replay.css';

const ignore = (): void => undefined;

function Picture({ viewing, watching }: { readonly viewing: Viewing; readonly watching: Watching }): VNode {
  const [session] = useState(() => new Session(viewing.run, 'practice'));
  const { Play, Replay = Play } = loadedFront(session.run.rules.id);
  return (
    <div inert>
      <WatchingContext.Provider value={watching}>
        <Replay session={session} onExit={ignore} onQuit={ignore} onOnline={ignore} />
      </WatchingContext.Provider>
    </div>
  );
}

function Controls({ transport, onBack }: { readonly transport: Transport; readonly onBack: () => void }): VNode {
  const redraw = useRedraw();
  const { viewing, isPaused, isOver, speed, position } = transport;
  useLayoutEffect(() => {
    let shown = '';
    return animate((elapsed) => {
      transport.advance(elapsed);
      const now = `${transport.position} ${transport.isPaused} ${transport.speed}`;
      if (now !== shown) redraw();
      shown = now;
    });
  }, []);
  const buttons: (readonly [sign: string, label: string, act: () => void])[] = [
    ['«', 'Skip back', () => transport.skip(-1)],
    ['<', 'Step back', () => transport.step(-1)],
    [isPaused ? '►' : '║', isPaused ? 'Play' : 'Pause', () => transport.toggle()],
    ['>', 'Step on', () => transport.step(1)],
    ['»', 'Skip on', () => transport.skip(1)],
    [`x${speed}`, `Speed x${speed}`, () => transport.hasten(1, true)],
  ];
  const keys = {
    ',': () => transport.step(-1),
    '.': () => transport.step(1),
    '-': () => transport.hasten(-1),
    '+': () => transport.hasten(1),
    Home: () => transport.seek(0),
    End: () => transport.seek(viewing.length),
  };
  return (
    <Screen label="Replay" class="replay" onBack={onBack} keys={keys} repeats={[',', '.', '-', '+']}>
      <div class="replay-bar" data-hash={isOver ? viewing.run.hash() : undefined}>
        {buttons.map(([sign, label, act], at) => (
          <Button key={at} class="focusable large" label={label} autofocus={at === 2} repeats onChoose={act}>
            {sign}
          </Button>
        ))}
        <Button class="focusable" onChoose={onBack}>
          Close
        </Button>
        <div
          class="replay-track"
          role="progressbar"
          aria-label="Position"
          aria-valuetext={position}
          onClick={({ currentTarget, clientX }) => {
            const { left, width } = currentTarget.getBoundingClientRect();
            transport.seek(((clientX - left) / width) * viewing.length);
          }}
        >
          <span class="replay-done" style={{ '--share': `${(100 * viewing.frame) / (viewing.length || 1)}%` }} />
          <span class="replay-position">{position}</span>
        </div>
      </div>
    </Screen>
  );
}

function Theatre({ viewing, onBack }: { readonly viewing: Viewing; readonly onBack: () => void }): VNode {
  const [cuts, cut] = useReducer((count: number) => count + 1, 0);
  const [watching, transport] = useMemo(() => {
    const link: Watching = {
      get speed() {
        return made.speed;
      },
    };
    const made: Transport = new Transport(viewing, {
      show: (frame) => link.show?.(frame),
      isBusy: () => link.isBusy === true,
      cut() {
        // The old picture has the old run, and must hear no more.
        [link.show, link.isBusy] = [undefined, false];
        cut(undefined);
      },
    });
    return [link, made] as const;
  }, []);
  return (
    <>
      <Picture key={cuts} viewing={viewing} watching={watching} />
      <Controls transport={transport} onBack={onBack} />
    </>
  );
}

/** Checks a replay, and then shows it with its controls. */
export function ReplayScreen({ file, onBack }: { readonly file: Blob; readonly onBack: () => void }): VNode {
  const [state, setState] = useState<Viewing | Error | number>(0);
  useEffect(() => {
    let isWanted = true;
    openReplay(file, (share) => (setState(share), isWanted)).then(
      (viewing) => viewing && setState(viewing),
      (error: unknown) => setState(error as Error),
    );
    return () => void (isWanted = false);
  }, [file]);
  if (typeof state === 'object' && !(state instanceof Error)) return <Theatre viewing={state} onBack={onBack} />;
  const isChecking = typeof state === 'number';
  return (
    <Message
      title={isChecking ? 'Checking the replay' : 'Cannot show this replay'}
      text={isChecking ? `${Math.floor(100 * state)}% is as it was recorded.` : state.message}
      onBack={onBack}
    >
      <Choice onChoose={onBack}>Back</Choice>
    </Message>
  );
}
