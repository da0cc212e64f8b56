import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { COIN } from '../../../adventure/items/item.ts';
import { held } from '../../../adventure/items/ledger.ts';
import { PLOT } from '../../../adventure/modes/city/layout.ts';
import { PIECES, type Piece } from '../../../adventure/modes/city/pieces.ts';
import type { CityCommand } from '../../../adventure/modes/city/state.ts';
import { inBox, samePoint, type Point } from '../../../core/grid.ts';
import { drawPlot } from '../../../scenes/adventure/draw-plot.ts';
import { heroSprite } from '../../../scenes/adventure/sprites/heroes.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../scenes/adventure/tile.ts';
import { Message } from '../../shell/message.tsx';
import { Button, Choice } from '../../ui/choice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Picture, type Painter } from '../../ui/picture.tsx';
import { isCompact } from '../../ui/scale.ts';
import { Screen } from '../../ui/screen.tsx';
import type { FaceProps } from '../modes/face.ts';
import { cityOf } from './detail.ts';

/** Pixels over the first row, for what stands tall. */
const HEADROOM = 10;
const SPOTS = Array.from({ length: PLOT.width * PLOT.height }, (_, at) => ({
  x: at % PLOT.width,
  y: Math.floor(at / PLOT.width),
}));
/** The last tool takes things down. */
const TOOLS: readonly (Piece | undefined)[] = [...PIECES.all, undefined];

function Sample({ piece }: { readonly piece: Piece }): VNode {
  const draw: Painter = (list, size) =>
    drawPlot(list, size, { x: 1, y: 6 }, { width: 1, height: 1 }, [{ piece: piece.id, x: 0, y: 0 }]);
  return useMemo(() => <Picture width={20} height={23} draw={draw} />, []);
}

const priced = ({ name, price }: Piece): string => `${name}, ${price} ${price === 1 ? 'coin' : 'coins'}`;

/** The plot as a plan, on which each tile is a button. Opening it takes the hero to the plot. */
export function BuildScreen({ loop }: FaceProps): VNode {
  const { plot, pieces = [] } = cityOf(loop.view);
  const { hero, actors } = loop.view;
  const [tool, setTool] = useState(TOOLS[0]);
  const [refusal, setRefusal] = useState<string>();
  const spot = useRef<Point>(SPOTS[0]!);
  const close = (): void => loop.show(undefined);
  const send = (command: CityCommand): void =>
    loop.send(command, (result) => setRefusal(result.ok ? undefined : result.reason));
  useLayoutEffect(() => {
    if (plot && !plot.isInReach) send({ type: 'go', lot: plot.lot });
  }, []);
  if (!plot) {
    return (
      <Message
        title="No plot"
        text="Guests have no plot. Register in the lobby, and you keep your Scout."
        onBack={close}
      >
        <Choice onChoose={close}>Back</Choice>
      </Message>
    );
  }

  const builtAt = (at: Point): Piece[] =>
    pieces.flatMap((built) => (samePoint(built, at) ? PIECES.get(built.piece) : []));
  const work = (at: Point, piece: Piece | undefined): void => {
    const tile = { x: plot.x + at.x, y: plot.y + at.y };
    send(piece ? { type: 'build', piece: piece.id, ...tile } : { type: 'demolish', ...tile });
  };
  const takeDown = (): void => work(spot.current, undefined);
  const turn = (by: number) => (): void => setTool(TOOLS.at((TOOLS.indexOf(tool) + by) % TOOLS.length));
  /** A mouse lays a row in one stroke. */
  const paint = ({ target, buttons, pointerType }: PointerEvent): void => {
    const at = SPOTS[Array.from((target as Element).parentElement!.children).indexOf(target as Element)];
    if (!at || buttons !== 1 || pointerType !== 'mouse' || !(target instanceof HTMLButtonElement)) return;
    const isOnItsWay = loop.link.pending.some(({ command }) =>
      samePoint(command as unknown as Point, { x: plot.x + at.x, y: plot.y + at.y }),
    );
    if (tool && !isOnItsWay && !builtAt(at).includes(tool)) work(at, tool);
  };
  const scale = isCompact() ? 2 : 4;
  const draw: Painter = (list, size) => {
    drawPlot(list, size, { x: 0, y: HEADROOM }, PLOT, pieces);
    for (const { worn, kind, facing, x, y } of actors) {
      const [left, top] = [(x - plot.x) * TILE_WIDTH, (y - plot.y) * TILE_HEIGHT + HEADROOM];
      if (worn && inBox(plot, x, y)) list.sprite(heroSprite(kind, worn, facing), left, top);
    }
  };
  return (
    <Screen
      label="Build"
      class="stacks build"
      onBack={close}
      keys={{
        KeyB: close,
        KeyX: takeDown,
        Pad2: takeDown,
        KeyQ: turn(-1),
        KeyF: turn(1),
        Pad6: turn(-1),
        Pad7: turn(1),
      }}
      hints={[
        ['Enter', 'Build'],
        ['Q F', 'Piece', 'LT RT'],
        ['X', 'Take down', 'X'],
        ['Esc', 'Done'],
      ]}
    >
      <Panel title="Your plot" class="plan-panel">
        <div class="plan" style={{ '--scale': scale, '--headroom': HEADROOM }}>
          <Picture width={PLOT.width * TILE_WIDTH} height={PLOT.height * TILE_HEIGHT + HEADROOM} {...{ scale, draw }} />
          <div class="plan-tiles" onPointerOver={paint} onPointerOut={paint}>
            {SPOTS.map((at, index) => (
              <Button
                key={index}
                class="plan-tile"
                label={`Column ${at.x + 1}, row ${at.y + 1}: ${
                  builtAt(at)
                    .map(({ name }) => name)
                    .join(' and ') || 'grass'
                }`}
                autofocus={index === 0}
                onPoint={() => (spot.current = at)}
                onChoose={() => work(at, tool)}
              />
            ))}
          </div>
        </div>
      </Panel>
      <Panel title="Pieces" aside={<span class="strong">{held(hero, COIN)} coins</span>} class="pieces-panel">
        <div class="pieces scrolls">
          {TOOLS.map((piece) => (
            <Button
              key={piece?.id}
              class={`focusable piece ${piece === tool ? 'chosen' : ''}`}
              label={`${piece ? priced(piece) : 'Take down'}${piece === tool ? ', chosen' : ''}`}
              onChoose={() => setTool(piece)}
            >
              {piece ? <Sample piece={piece} /> : <span class="bad">X</span>}
              {piece && <span class={`cell-count ${piece.price > held(hero, COIN) ? 'bad' : ''}`}>{piece.price}</span>}
            </Button>
          ))}
        </div>
        <p class="large" role="status">
          {tool ? priced(tool) : 'Take down'}
        </p>
        <p class={`build-note ${refusal ? 'bad' : 'dim'}`} role="status">
          {refusal ?? 'Choose a piece, then its tiles. What you take down is paid back in full.'}
        </p>
      </Panel>
    </Screen>
  );
}
