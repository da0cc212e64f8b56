import type { VNode } from 'preact';
import type { Point, Size } from '../../../core/grid.ts';
import { LIGHT_RED, PINK, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import { useRoom } from '../../../kit/web/ui/scale.ts';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { Text } from '../../../kit/web/ui/text.tsx';
import type { AdventureView, MapView } from '../engine/view/view.ts';
import { drawMap } from '../scene/chart.ts';
import type { Loop } from './loop.ts';
import { useGallery } from './use-gallery.ts';

export function MapPicture({
  view,
  map,
  scale,
}: {
  readonly view: AdventureView;
  readonly map: MapView;
  readonly scale: number;
}): VNode {
  const gallery = useGallery();
  const draw: Painter = (list) => {
    const mark = (glyph: string, { x, y }: Point, colour: number): void =>
      void list.text(glyph, x - 4, y - 7, colour, { outlined: true });
    drawMap(gallery, list, map);
    mark('○', view.hero.halo, YELLOW);
    if (view.goal.target) mark('♦', view.goal.target, view.goal.quest === 'tomb' ? LIGHT_RED : PINK);
    mark('☻', view.hero, WHITE);
  };
  return <Picture width={map.width} height={map.height} scale={scale} draw={draw} />;
}

const letterOf = (index: number): string => String.fromCharCode(index < 26 ? 65 + index : 71 + index);

/** The font pixels that the frame, the foot and the key take from the window. An upright one has the key below. */
const AROUND = { beside: { width: 380, height: 126 }, below: { width: 48, height: 270 } };

function scaleFor(map: MapView, room: Size): number {
  const around = room.width < 640 ? AROUND.below : AROUND.beside;
  const fit = Math.min((room.width - around.width) / map.width, (room.height - around.height) / map.height);
  return fit < 2 ? fit : Math.floor(fit);
}

export function MapScreen({ loop, map }: { readonly loop: Loop; readonly map: MapView }): VNode {
  const close = (): void => loop.open(undefined);
  const names = [...new Set(map.places.map(({ name }) => name))];
  const scale = scaleFor(map, useRoom());
  return (
    <Screen
      label="Map"
      onBack={close}
      keys={{ KeyM: close }}
      hints={[['Esc', 'Close']]}
      caption={<Text>{loop.view.goal.text}</Text>}
    >
      <Panel title={loop.view.zone.name} class="map-panel">
        <div class="map-frame">
          <MapPicture view={loop.view} map={map} scale={scale} />
          {map.places.map(({ name, x, y }) => (
            <span
              key={`${x} ${y}`}
              class="map-name"
              aria-hidden="true"
              style={{ left: `${(x * scale - 6) / 16}rem`, top: `${(y * scale - 26) / 16}rem` }}
            >
              {letterOf(names.indexOf(name))}
            </span>
          ))}
        </div>
      </Panel>
      <Panel title="Key" class="map-legend">
        <div class="scrolls">
          <p class="map-signs">
            <span>☻ You</span> <em>♦ Your goal</em> <span class="strong">○ Your halo</span>
            <span class="dim">Grey land is not yet explored.</span>
          </p>
          <ul class="map-key">
            {names.map((name, index) => (
              <li key={name}>
                <span class="strong">{letterOf(index)}</span> {name}
              </li>
            ))}
          </ul>
        </div>
      </Panel>
    </Screen>
  );
}
