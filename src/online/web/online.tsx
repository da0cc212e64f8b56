import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { loadGalleries, type GalleryOf } from '../../games/adventure/chapters/galleries.ts';
import { MODES } from '../../games/adventure/chapters/modes.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import { preloadScreens } from '../../games/adventure/web/lazy-screens.ts';
import { GalleryContext } from '../../games/adventure/web/use-gallery.ts';
import { useShell } from '../../kit/web/shell/shell.ts';
import { useRedraw } from '../../kit/web/ui/redraw.ts';
import { Screen } from '../../kit/web/ui/screen.tsx';
import { watchKeepsake } from './keepsake.ts';
import { LobbyScreen } from './lobby/lobby-screen.tsx';
import { Room } from './room.tsx';
import { Trouble } from './trouble.tsx';
import { Visit } from './visit.ts';
import './online.css';

interface Props {
  readonly onExit: () => void;
}

/** All of online play. The shell fetches it when it is first asked for. */
export async function loadOnline(): Promise<ComponentType<Props>> {
  const [galleryOf] = await Promise.all([loadGalleries(), preloadScreens()]);
  return (props) => <Online {...props} galleryOf={galleryOf} />;
}

function Online({ onExit, galleryOf }: Props & { readonly galleryOf: GalleryOf }): VNode {
  const { Scenery } = useShell();
  const redraw = useRedraw();
  const [visit] = useState(() => new Visit(redraw));
  useLayoutEffect(() => {
    visit.arrive();
    return watchKeepsake(() => visit.followOtherTab());
  }, []);
  const exit = (): void => {
    visit.link?.drop();
    history.replaceState(null, '', location.pathname);
    onExit();
  };
  const { link, lobby, doing, trouble } = visit;
  const gallery = galleryOf(link ? MODES.get(link.view.mode.id).content : CONTENT);
  const source = useMemo(() => ({ gallery }), [gallery]);
  return (
    <GalleryContext.Provider value={source}>
      <div class="online">
        {/* A link that resumes in another room, or as another hero, begins afresh. */}
        {link ? <Room key={`${link.instance} ${link.view.hero.id}`} visit={visit} link={link} /> : <Scenery />}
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
    </GalleryContext.Provider>
  );
}
