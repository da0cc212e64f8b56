import type { VNode } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import type { Link } from '../../net/link.ts';
import { PauseScreen } from '../adventure/pause-screen.tsx';
import { DeathScreen, Playfield } from '../adventure/playfield.tsx';
import { inForce, meaningOf } from '../input/bindings.ts';
import { Choice } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { isShortcut } from '../ui/keys.ts';
import { Panel } from '../ui/panel.tsx';
import { isScreenOpen } from '../ui/screen.tsx';
import { ChatScreen } from './chat.tsx';
import { GhostNote, Hud } from './hud.tsx';
import type { Tool } from './modes/face.ts';
import { FACES } from './modes/faces.ts';
import { OnlineLoop, type Overlay } from './online-loop.ts';
import { ResultScreen } from './result-screen.tsx';
import { RoomScreen } from './room-screen.tsx';
import type { Visit } from './visit.ts';
import './room.css';

function useToolKeys(loop: OnlineLoop, tools: readonly Tool[]): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const tool = tools.find(({ code }) => code === meaningOf(event.code));
      if (!tool || event.repeat || event.defaultPrevented || isScreenOpen() || isShortcut(event)) return;
      event.preventDefault();
      loop.use(tool);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

/** A seat in one room. */
export function Room({ visit, link }: { readonly visit: Visit; readonly link: Link }): VNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [loop] = useState(() => new OnlineLoop(link, () => redraw(undefined)));
  const { view, menu, panel } = loop;
  const { mode } = view;
  const info = visit.modeOf(mode.id);
  const face = FACES[mode.id] ?? {};
  const [roomTool] = useState<Tool>({
    id: 'room',
    name: 'Room',
    code: 'KeyR',
    Screen: () => <RoomScreen loop={loop} info={info} face={face} />,
  });
  const tools: Tool[] = [
    ...(face.tools ?? []).filter(({ isOffered }) => isOffered?.(view) ?? true),
    { id: 'chat', name: 'Chat', code: 'KeyT', Screen: ChatScreen },
    roomTool,
  ];
  useToolKeys(loop, tools);

  useLayoutEffect(() => {
    const overlay: Overlay = (shot, puppets) => face.overlay?.(shot, loop.view, puppets);
    loop.overlays.add(overlay);
    inForce.scope = 'adventure';
    performance.mark('playable');
    return () => (inForce.scope = undefined);
  }, []);
  // The start and the end of a match close whatever was open.
  useLayoutEffect(() => loop.show(mode.phase === 'gathering' ? 'room' : undefined), [mode.phase]);
  useLayoutEffect(() => {
    if (mode.boundFor) visit.join({ mode: mode.boundFor });
  }, [mode.boundFor]);

  const Ghost = face.Ghost ?? (info.heroes === 'temporary' ? GhostNote : DeathScreen);
  const Open = tools.find(({ id }) => id === panel)?.Screen;
  const isOver = mode.phase === 'over';
  const beside = (
    <Panel title={info.name} class="pause">
      <div class="scrolls">
        {tools.map((tool) => (
          <Choice key={tool.id} onChoose={() => loop.use(tool)} after={tool.code && <Key code={tool.code} />}>
            {tool.name}
          </Choice>
        ))}
      </div>
    </Panel>
  );
  return (
    <Playfield loop={loop} hasControls={!panel && !isOver} hud={<Hud loop={loop} face={face} tools={tools} />}>
      {loop.canRespawn && !menu && !panel && !view.dialog && !isOver && <Ghost loop={loop} />}
      {menu === 'pause' && (
        <PauseScreen loop={loop} title="Menu" aside="Online" caption="The game goes on." beside={beside}>
          <Choice onChoose={() => visit.leave()}>Leave the room</Choice>
        </PauseScreen>
      )}
      {isOver && !panel && !view.ending && <ResultScreen loop={loop} visit={visit} />}
      {Open && <Open loop={loop} />}
      {face.Screens && <face.Screens loop={loop} />}
      <div class="alarms" role="alert">
        {link.status === 'resuming' && <p>‼ The connection is lost. Trying again...</p>}
        {loop.isUnderAttack && (menu ?? panel) && <p>‼ You are under attack!</p>}
      </div>
    </Playfield>
  );
}
