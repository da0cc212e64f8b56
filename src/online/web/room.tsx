import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PauseScreen } from '../../games/adventure/web/pause-screen.tsx';
import { DeathScreen, Playfield } from '../../games/adventure/web/playfield.tsx';
import { useGallery } from '../../games/adventure/web/use-gallery.ts';
import { inForce } from '../../kit/web/input/bindings.ts';
import { Question } from '../../kit/web/shell/message.tsx';
import { Choice } from '../../kit/web/ui/choice.tsx';
import { Key } from '../../kit/web/ui/key.tsx';
import { Panel } from '../../kit/web/ui/panel.tsx';
import { useRedraw } from '../../kit/web/ui/redraw.ts';
import type { Link } from '../net/link.ts';
import { ChatScreen } from './chat.tsx';
import { Hud } from './hud.tsx';
import { ModerationScreen } from './moderation/moderation-screen.tsx';
import type { Tool } from './modes/face.ts';
import { FACES } from './modes/faces.ts';
import { NameTags } from './name-tags.tsx';
import { OnlineLoop, type Overlay } from './online-loop.ts';
import { PartyScreen } from './party-screen.tsx';
import { PingScreen, pingsOf } from './ping.tsx';
import { ResultScreen } from './result-screen.tsx';
import { RoomScreen } from './room-screen.tsx';
import { useToolKeys } from './tool-keys.ts';
import type { Visit } from './visit.ts';
import './room.css';

/** A seat in one room. */
export function Room({ visit, link }: { readonly visit: Visit; readonly link: Link }): VNode {
  const redraw = useRedraw();
  const gallery = useGallery();
  const [loop] = useState(() => new OnlineLoop(gallery, link, redraw));
  const { view, menu, panel } = loop;
  const { mode } = view;
  const info = visit.modeOf(mode.id);
  const face = FACES[mode.id] ?? {};
  // A screen keeps its state only for as long as its component is the same function.
  const [own] = useState<Tool[]>([
    { id: 'chat', name: 'Chat', code: 'KeyT', Screen: () => <ChatScreen loop={loop} canType={visit.lobby!.hasChat} /> },
    {
      id: 'room',
      name: 'Room',
      code: 'KeyR',
      Screen: () => <RoomScreen loop={loop} info={info} face={face} site={visit.lobby!.site} />,
    },
    { id: 'ping', name: 'Ping', code: 'KeyZ', Screen: PingScreen, isOffered: () => mode.id !== 'free-for-all' },
    {
      id: 'moderate',
      name: 'Moderate',
      isInMenuOnly: true,
      Screen: () => <ModerationScreen visit={visit} onBack={() => loop.show(undefined)} />,
      isOffered: () => visit.profile?.isModerator === true,
    },
    {
      id: 'party',
      name: 'Other modes',
      isInMenuOnly: true,
      Screen: () => <PartyScreen loop={loop} visit={visit} />,
      isOffered: ({ mode: { phase } }) => phase === 'over' || (link.room.isPrivate && !face.costOfLeaving),
    },
  ]);
  // Those that come and go are last, so that the others stay where they are.
  const tools: Tool[] = [...own, ...(face.tools ?? [])].filter(({ isOffered }) => isOffered?.(view) ?? true);
  useToolKeys(loop, tools);

  useLayoutEffect(() => {
    const overlay: Overlay = (shot, puppets) => face.overlay?.(shot, loop.view, puppets);
    loop.overlays.add(overlay).add(pingsOf(loop));
    inForce.scope = 'adventure';
    performance.mark('playable');
    return () => (inForce.scope = undefined);
  }, []);
  // The start and the end of a match close whatever was open.
  useLayoutEffect(() => loop.interrupt(mode.phase === 'gathering' ? 'room' : undefined), [mode.phase]);
  useLayoutEffect(() => {
    if (mode.boundFor) visit.goOn(mode.boundFor);
  }, [mode.boundFor]);

  const Open = tools.find(({ id }) => id === panel)?.Screen;
  const cost = mode.phase === 'playing' ? face.costOfLeaving?.(view) : undefined;
  // A question lapses with its cause, as when one who was about to give up is revived.
  const hasLapsed = panel === 'leave' ? !cost : !Open && face.tools?.some(({ id }) => id === panel);
  useLayoutEffect(() => {
    if (hasLapsed) loop.show(undefined);
  }, [hasLapsed]);

  const isOver = mode.phase === 'over';
  const isGhost = loop.canRespawn && !isOver;
  const ghostNote = isGhost ? face.ghostNote?.(view) : undefined;
  const leave = (): void => visit.leave();
  const toMenu = (): void => {
    loop.show(undefined);
    loop.open('pause');
  };
  const beside = (
    <Panel title={info.name} class="pause tools-panel">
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
    <Playfield
      loop={loop}
      hasControls={!panel && !isOver}
      hud={<NameTags loop={loop} />}
      beside={
        <Hud
          loop={loop}
          face={face}
          tools={tools}
          ghostNote={ghostNote}
          onFollow={(next) => visit.goOn({ mode: next })}
        />
      }
    >
      {isGhost && !ghostNote && !menu && !panel && !view.dialog && <DeathScreen loop={loop} />}
      {menu === 'pause' && (
        <PauseScreen loop={loop} title="Menu" aside="Online" caption="The game goes on." beside={beside}>
          <Choice onChoose={cost ? () => loop.show('leave') : leave}>Leave the room</Choice>
        </PauseScreen>
      )}
      {panel === 'leave' && cost && <Question deed="Leave" cost={cost} instead="Stay" onDo={leave} onBack={toMenu} />}
      {isOver && !panel && !view.ending && <ResultScreen loop={loop} visit={visit} face={face} />}
      {Open && <Open loop={loop} />}
      {face.Screens && <face.Screens loop={loop} />}
      <div class="alarms" role="alert">
        {link.status === 'resuming' && <p>‼ The connection is lost. Retrying...</p>}
        {loop.isUnderAttack && (menu ?? panel) && <p>‼ You are under attack!</p>}
      </div>
    </Playfield>
  );
}
