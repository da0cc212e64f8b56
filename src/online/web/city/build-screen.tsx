import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { inBox, samePoint, type Point } from '../../../core/grid.ts';
import { drawPlot } from '../../../games/adventure/chapters/city/art/draw-plot.ts';
import { PIECES, type Piece } from '../../../games/adventure/chapters/city/rules/pieces.ts';
import type { CityCommand } from '../../../games/adventure/chapters/city/rules/state.ts';
import { COIN } from '../../../games/adventure/engine/items/item.ts';
import { held } from '../../../games/adventure/engine/items/ledger.ts';
import { PLOT } from '../../../games/adventure/engine/modes/plot.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../games/adventure/scene/tile.ts';
import { useGallery } from '../../../games/adventure/web/use-gallery.ts';
import { useDevice } from '../../../kit/web/input/device.ts';
import { Message } from '../../../kit/web/shell/message.tsx';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import { isCompact, useRoom } from '../../../kit/web/ui/scale.ts';
import { Screen, type Hint } from '../../../kit/web/ui/screen.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import type { FaceProps } from '../modes/face.ts';
import { cityOf } from './detail.ts';
import { piecesAt, undoing } from './undo.ts';

/** Pixels over the first row, for what stands tall. */
const HEADROOM = 10;
const SPOTS = Array.from({ length: PLOT.width * PLOT.height }, (_, at) => ({
  x: at % PLOT.width,
  y: Math.floor(at / PLOT.width),
}));
/** The last tool takes things down. */
const TOOLS: readonly (Piece | 'take down')[] = [...PIECES.all, 'take down'];
const KEY_HINTS: readonly Hint[] = [
  ['Enter', 'Build'],
  ['Q', 'Last', 'LT'],
  ['F', 'Next', 'RT'],
  ['X', 'Take down', 'X'],
];

function Sample({ piece }: { readonly piece: Piece }): VNode {
  const gallery = useGallery();
  const draw: Painter = (list, size) =>
    drawPlot(gallery, list, size, { x: 1, y: 6 }, { width: 1, height: 1 }, [{ piece: piece.id, x: 0, y: 0 }]);
  return useMemo(() => <Picture width={20} height={23} draw={draw} />, []);
}

const nameOf = (tool: (typeof TOOLS)[number]): string =>
  tool === 'take down' ? 'Take down' : `${tool.name}, ${tool.price} ${tool.price === 1 ? 'coin' : 'coins'}`;

/** The plot as a plan, on which each tile is a button. Opening it takes the hero to the plot. */
export function BuildScreen({ loop }: FaceProps): VNode {
  const gallery = useGallery();
  const { plot, pieces = [] } = cityOf(loop.view);
  const { hero, actors } = loop.view;
  const tools = useSelection(TOOLS[0]!);
  const tool = tools.selected;
  const [refusal, setRefusal] = useState<string>();
  /** The tile that keys work on. It follows the focus, and never the mouse. */
  const [spot, setSpot] = useState(SPOTS[0]!);
  /** The plot as it was before each change, and as it was last heard of. */
  const past = useRef({ before: [] as (typeof pieces)[], known: pieces }).current;
  const isPainting = useRef(false);
  const hasKeys = useDevice() !== 'touch';
  const room = useRoom();
  const close = (): void => loop.show(undefined);
  const send = (command: CityCommand, isUndoable = false): void =>
    loop.send(command, (result) => {
      const now = cityOf(loop.view).pieces ?? [];
      if (isUndoable && now !== past.known) past.before.push(past.known);
      past.known = now;
      setRefusal(result.ok ? undefined : result.reason);
    });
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

  const builtAt = (at: Point): Piece[] => piecesAt(pieces, at).map((id) => PIECES.get(id));
  const work = (at: Point, piece = tool): void => {
    const tile = { x: plot.x + at.x, y: plot.y + at.y };
    send(piece === 'take down' ? { type: 'demolish', ...tile } : { type: 'build', piece: piece.id, ...tile }, true);
  };
  const takeDown = (): void => work(spot, 'take down');
  const undo = (): void => {
    if (loop.link.pending.length > 0) return;
    const before = past.before.pop();
    if (!before) setRefusal('There is nothing to undo.');
    else for (const command of undoing(pieces, before, plot)) send(command);
  };
  const turn = (by: number) => (): void => tools.select(TOOLS.at((TOOLS.indexOf(tool) + by) % TOOLS.length)!);
  /** A mouse lays a row in one stroke, if that began on the plan. */
  const paint = (at: Point, { buttons }: PointerEvent): void => {
    isPainting.current &&= buttons === 1;
    const tile = { x: plot.x + at.x, y: plot.y + at.y };
    const isOnItsWay = loop.link.pending.some(({ command }) => samePoint(command as unknown as Point, tile));
    if (isPainting.current && tool !== 'take down' && !isOnItsWay && !builtAt(at).includes(tool)) work(at);
  };
  const scale = isCompact() ? (Math.min(room.width, room.height) < 720 ? 2 : 3) : room.width < 1200 ? 3 : 4;
  const draw: Painter = (list, size) => {
    drawPlot(gallery, list, size, { x: 0, y: HEADROOM }, PLOT, pieces);
    for (const { worn, kind, facing, x, y } of actors) {
      const [left, top] = [(x - plot.x) * TILE_WIDTH, (y - plot.y) * TILE_HEIGHT + HEADROOM];
      if (worn && inBox(plot, x, y)) list.sprite(gallery.hero(kind, worn, facing), left, top);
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
        KeyZ: undo,
        Pad3: undo,
        KeyQ: turn(-1),
        KeyF: turn(1),
        Pad6: turn(-1),
        Pad7: turn(1),
      }}
      repeats={['KeyQ', 'KeyF', 'Pad6', 'Pad7']}
      hints={[...(hasKeys ? KEY_HINTS : []), ['Z', 'Undo', 'Y'], ['Esc', 'Done']]}
    >
      <Panel title="Your plot" class="plan-panel">
        <div class="plan" style={{ '--scale': scale, '--headroom': HEADROOM }}>
          <Picture width={PLOT.width * TILE_WIDTH} height={PLOT.height * TILE_HEIGHT + HEADROOM} {...{ scale, draw }} />
          <div class="plan-tiles" onPointerDown={({ pointerType }) => (isPainting.current = pointerType === 'mouse')}>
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
                isSelected={at === spot}
                with={{
                  onFocusIn: () => setSpot(at),
                  onPointerOver: (event) => paint(at, event),
                  onPointerOut: (event) => paint(at, event),
                }}
                onChoose={() => work(at)}
              />
            ))}
          </div>
        </div>
      </Panel>
      <Panel title="Pieces" aside={<span class="strong">{held(hero, COIN)} coins</span>} class="pieces-panel">
        <div class="pieces scrolls">
          {TOOLS.map((each, at) => (
            <Button key={at} {...tools.of(each)} class="focusable piece" label={nameOf(each)}>
              {each === 'take down' ? (
                <span class="bad">X</span>
              ) : (
                <>
                  <Sample piece={each} />
                  <span class={`cell-count ${each.price > held(hero, COIN) ? 'bad' : ''}`}>{each.price}</span>
                </>
              )}
            </Button>
          ))}
        </div>
        <p class="large" role="status">
          {nameOf(tools.shown)}
        </p>
        <p class={`build-note ${refusal ? 'bad' : 'dim'}`} role="status">
          {refusal ?? 'Pick a piece, then tiles. Taking down refunds it.'}
        </p>
      </Panel>
    </Screen>
  );
}
