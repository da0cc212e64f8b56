import type { VNode } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { annexModes } from '../../games/adventure/scene/online-art.ts';
import { Scenery } from '../../kit/web/shell/scenery.tsx';
import { Screen } from '../../kit/web/ui/screen.tsx';
import { LobbyScreen } from './lobby/lobby-screen.tsx';
import { Room } from './room.tsx';
import { Trouble } from './trouble.tsx';
import { Visit } from './visit.ts';
import './online.css';

annexModes();

/** All of online play. The shell fetches it when it is first asked for. */
export function Online({ onExit }: { readonly onExit: () => void }): VNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [visit] = useState(() => new Visit(() => redraw(undefined)));
  useLayoutEffect(() => visit.arrive(), []);
  const exit = (): void => {
    visit.link?.drop();
    history.replaceState(null, '', location.pathname);
    onExit();
  };
  const { link, lobby, doing, trouble } = visit;
  return (
    <div class="online">
      {/* A link that resumes in another room, or as another hero, begins afresh. */}
      {link ? <Room key={`${link.room.id} ${link.view.hero.id}`} visit={visit} link={link} /> : <Scenery />}
      {!link && lobby && !trouble && <LobbyScreen visit={visit} lobby={lobby} onExit={exit} />}
      {doing !== undefined && (
        <Screen label={doing} class="waiting" onBack={lobby ? undefined : exit}>
          <p class="plate large" role="status">
            {doing}...
          </p>
        </Screen>
      )}
      {trouble && <Trouble visit={visit} trouble={trouble} onExit={exit} />}
    </div>
  );
}
