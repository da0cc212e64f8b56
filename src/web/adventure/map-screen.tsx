import type { VNode } from 'preact';
import type { AdventureView, MapView } from '../../adventure/view/view.ts';
import type { Point } from '../../core/grid.ts';
import { LIGHT_RED, PINK, WHITE, YELLOW } from '../../glyphs/palette.ts';
import { drawMap } from '../../scenes/adventure/chart.ts';
import { Panel } from '../ui/panel.tsx';
import { Picture, type Painter } from '../ui/picture.tsx';
import { interfacePixel } from '../ui/scale.ts';
import { Screen } from '../ui/screen.tsx';
import type { Loop } from './loop.ts';

export function MapPicture({
  view,
  map,
  scale,
}: {
  readonly view: AdventureView;
  readonly map: MapView;
  readonly scale: number;
}): VNode {
  const draw: Painter = (list) => {
    const mark = (glyph: string, { x, y }: Point, colour: number): void =>
      void list.text(glyph, x - 4, y - 7, colour, { outlined: true });
    drawMap(list, map);
    mark('○', view.hero.halo, YELLOW);
    if (view.goal.target) mark('♦', view.goal.target, view.goal.quest === 'tomb' ? LIGHT_RED : PINK);
    mark('☻', view.hero, WHITE);
  };
  return <Picture width={map.width} height={map.height} scale={scale} draw={draw} />;
}

const letterOf = (index: number): string => String.fromCharCode(index < 26 ? 65 + index : 71 + index);

/** The font pixels that the frame, the foot and the key take from the window. */
const AROUND = { width: 540, height: 150 };

function scaleFor({ width, height }: MapView): number {
  const pixel = interfacePixel();
  const fit = Math.min((innerWidth / pixel - AROUND.width) / width, (innerHeight / pixel - AROUND.height) / height);
  return Math.max(1, Math.floor(fit));
}

export function MapScreen({ loop, map }: { readonly loop: Loop; readonly map: MapView }): VNode {
  const close = (): void => loop.open(undefined);
  const names = [...new Set(map.places.map(({ name }) => name))];
  const scale = scaleFor(map);
  return (
    <Screen
      label="Map"
      onBack={close}
      keys={{ KeyM: close }}
      hints={[['Esc', 'Close']]}
      caption={loop.view.goal.text.replaceAll('*', '')}
    >
      <Panel title={loop.view.zone.name}>
        <div class="map-frame">
          <MapPicture view={loop.view} map={map} scale={scale} />
          {map.places.map(({ name, x, y }) => (
            <span
              key={`${x} ${y}`}
              class="map-name"
              style={{ left: `${(x * scale - 6) / 16}rem`, top: `${(y * scale - 26) / 16}rem` }}
            >
              {letterOf(names.indexOf(name))}
            </span>
          ))}
        </div>
      </Panel>
      <Panel title="Key" class="wide-only">
        <p>
          ☻ You <span class="legendary name">♦ Your goal</span> <span class="strong">○ Your halo</span>
        </p>
        <p class="dim">Grey land is not yet explored.</p>
        <hr class="rule" />
        <ul class="map-key">
          {names.map((name, index) => (
            <li key={name}>
              <span class="strong">{letterOf(index)}</span> {name}
            </li>
          ))}
        </ul>
      </Panel>
    </Screen>
  );
}
