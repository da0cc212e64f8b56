import type { VNode } from 'preact';
import type { Point, Size } from '../../../core/grid.ts';
import { LIGHT_CYAN, LIGHT_RED, PINK, WHITE, YELLOW } from '../../../glyphs/palette.ts';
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
    for (const halo of view.hero.halos ?? []) if (halo.zone === view.zone.id) mark('○', halo, LIGHT_CYAN);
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

/** The top left of a place's letter, in font pixels. It stands above the place, or below if it would hide a mark. */
function letterAt(place: Point, { hero, goal }: AdventureView, scale: number): Point {
  const [x, y] = [place.x * scale - 6, place.y * scale - 26];
  const hides = (mark?: Point): boolean =>
    mark !== undefined &&
    Math.abs(mark.x - place.x) * scale < 6 + 4 * scale &&
    Math.abs(mark.y * scale - y - 8) < 8 + 4 * scale;
  return { x, y: [hero, hero.halo, goal.target].some(hides) ? y + 36 : y };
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
          {map.places.map((place) => {
            const { x, y } = letterAt(place, loop.view, scale);
            return (
              <span
                key={`${place.x} ${place.y}`}
                class="map-name"
                aria-hidden="true"
                style={{ left: `${x / 16}rem`, top: `${y / 16}rem` }}
              >
                {letterOf(names.indexOf(place.name))}
              </span>
            );
          })}
        </div>
      </Panel>
      <Panel title="Key" class="map-legend">
        <div class="scrolls">
          <p class="map-signs">
            <span>☻ You</span> <em>♦ Your goal</em> <span class="strong">○ Your halo</span>
            <span class="note">○ Others</span>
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
