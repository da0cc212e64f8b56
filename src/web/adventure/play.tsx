import type { VNode } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { PlayProps } from '../shell/front.ts';
import { Choice } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import { BagScreen } from './bag/bag-screen.tsx';
import { CraftScreen } from './craft/craft-screen.tsx';
import { EndingScreen } from './ending-screen.tsx';
import { MapScreen } from './map-screen.tsx';
import { DialogBox, isTall } from './dialog-box.tsx';
import { Loop, type AdventureSession } from './loop.ts';
import { PauseScreen } from './pause-screen.tsx';
import { QuestScreen } from './quest-screen.tsx';
import { TouchControls } from './touch-controls.tsx';

export function Play({ session, onExit }: PlayProps): VNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [loop] = useState(() => new Loop(session as unknown as AdventureSession, () => redraw(undefined)));
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    loop.start(canvas.current!);
    // The map is as large as the window allows.
    addEventListener('resize', redraw);
    return () => {
      removeEventListener('resize', redraw);
      loop.stop();
    };
  }, []);

  const { view, menu, log } = loop;
  const { goal, dialog, hero } = view;
  return (
    <>
      <canvas ref={canvas} class="display" role="img" aria-label={view.zone.name} />
      <p class="spoken" role="status">
        {`${goal.text.replaceAll('*', '')}${goal.need > 1 ? ` ${goal.count}/${goal.need}` : ''}`}
      </p>
      <div class="adventure-log" role="log" hidden={menu !== undefined || isTall(dialog)}>
        {log.map(({ id, text, mood }) => (
          <p key={id} class={mood}>
            {text}
          </p>
        ))}
      </div>
      {!menu && !dialog && !loop.canRespawn && <TouchControls loop={loop} />}
      {dialog && <DialogBox dialog={dialog} hero={hero} loop={loop} />}
      {loop.canRespawn && !menu && (
        <Screen label="Death" class="low" onBack={() => loop.open('pause')}>
          <Panel title={`Slain by ${hero.fate!.cause}`} class="fate">
            <p class="dim">
              {view.difficulty === 'easy' || hero.fate!.keepsAll
                ? 'You keep all that you carry.'
                : 'Your bag and coins wait at your tombstone. The pointer leads back to it.'}
            </p>
            <Choice onChoose={() => loop.send({ type: 'respawn' })} after={<Key cap="Enter" />}>
              Return at the halo
            </Choice>
            <Choice onChoose={() => loop.open('pause')} after={<Key cap="Esc" />}>
              Menu
            </Choice>
          </Panel>
        </Screen>
      )}
      {view.ending && !dialog && !menu && <EndingScreen ending={view.ending} loop={loop} />}
      {menu === 'pause' && <PauseScreen loop={loop} session={session} onExit={onExit} />}
      {menu === 'bag' && <BagScreen loop={loop} />}
      {menu === 'craft' && <CraftScreen loop={loop} />}
      {menu === 'map' && view.map && <MapScreen loop={loop} map={view.map} />}
      {menu === 'quests' && <QuestScreen loop={loop} />}
    </>
  );
}
