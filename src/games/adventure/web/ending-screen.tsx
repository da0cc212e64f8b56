import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { settings } from '../../../kit/web/storage/settings.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Backdrop, type Painter } from '../../../kit/web/ui/picture.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import type { Ending } from '../engine/story/story.ts';
import type { Loop } from './loop.ts';
import { useGallery } from './use-gallery.ts';

/** The pages of the ending, one at a time, and then the run's figures. Escape skips to those, and from them to free play. */
export function EndingScreen({
  ending: { pages, figures },
  loop,
}: {
  readonly ending: Ending;
  readonly loop: Loop;
}): VNode {
  const gallery = useGallery();
  const look = gallery.ending!;
  const [turned, setTurned] = useState(0);
  const { hero } = loop.view;
  const page = pages[turned];
  const playOn = (): void => loop.send({ type: 'close' });
  const draw: Painter = (list, size, time) =>
    look.draw(
      gallery,
      list,
      size,
      page ?? pages.at(-1)!,
      hero,
      turned > 0 || settings.reducedMotion ? look.duration : time,
      time,
    );
  return (
    <>
      <Backdrop draw={draw} least={look.size} frameRate={30} />
      <Screen label="Ending" class="ending" page={turned} onBack={page ? () => setTurned(pages.length) : playOn}>
        <Panel
          title={page?.title ?? `The end, by ${hero.name}`}
          aside={
            page && (
              <span class="clickable" role="button" onClick={() => setTurned(pages.length)}>
                {turned + 1}/{pages.length} <Key cap="Esc" /> Skip
              </span>
            )
          }
        >
          <div class="ending-words scrolls" aria-live="polite">
            {page ? (
              <p class="large">{page.text}</p>
            ) : (
              <div class="ending-figures">
                {figures.map(({ name, value }) => (
                  <p key={name} class="sheet-line">
                    <span class="dim">{name}</span> <span class="strong">{value}</span>
                  </p>
                ))}
              </div>
            )}
          </div>
          <Choice onChoose={page ? () => setTurned(turned + 1) : playOn} after={<Key cap="Enter" />}>
            {page ? 'Turn the page' : 'Play on: every world stays open'}
          </Choice>
        </Panel>
      </Screen>
    </>
  );
}
