import type { VNode } from 'preact';
import { samePoint, type Point } from '../../../../core/grid.ts';
import { HOME_ROW, LANES, heroAt, homeOf, monsterAt, roadOf, terrainAt } from '../../rules/valor/board.ts';
import { whyNot } from '../../rules/valor/legal.ts';
import type { ValorView } from '../../rules/valor/state.ts';
import { CELLS, cellBox, paintBoard, type Highlights } from '../../scene/valor-board.ts';
import type { Option, Order } from '../../text/orders.ts';
import { describeIntent } from '../../text/units.ts';
import { commandAt, nameCell } from '../../text/valor-orders.ts';
import { IntentTag } from '../intent-tag.tsx';
import { Spot } from '../spot.tsx';
import { Stage, type Layout } from '../stage.tsx';
import { optionFor, optionsAt, type Aim, type Mark } from '../use-aim.ts';
import type { Match } from '../use-match.ts';

/** Each Nexus is named on those of its cells where nobody stands. Only what opens the market is called a shop. */
function Signs({ view, layout }: { readonly view: ValorView; readonly layout: Layout }): VNode {
  const home = whyNot(view, { type: 'shop' }) ? ['Nexus', 'Your Nexus'] : ['Shop', 'Shop'];
  const signs = [0, HOME_ROW].flatMap((y) =>
    LANES.map((_, lane) => {
      const both = [{ x: homeOf(lane).x, y }, roadOf(lane, y)];
      const cells = both.filter((at) => !heroAt(view, at) && !monsterAt(view, at));
      if (cells.length === 0) return null;
      const text = (y === 0 ? ['Goal', 'Reach this Nexus'] : home)[layout.isTiny ? 0 : cells.length - 1]!;
      if (layout.isTiny && text !== 'Shop') return null;
      const box = cellBox(layout.size, cells[0]!);
      return (
        <p key={`${lane} ${y}`} class="legends-sign" style={layout.place({ ...box, width: cells.length * box.width })}>
          <span class="legends-centred">{text}</span>
        </p>
      );
    }),
  );
  return <>{signs}</>;
}

/** What pressing a cell does: its part of the order that is listed, or else the plain thing. */
export function deedAt(view: ValorView, listed: Order | undefined, mark: Mark): Option['command'] | undefined {
  if (!listed) return mark.cell && commandAt(view, mark.cell);
  return optionsAt(listed.options, mark).length > 0 ? optionFor(listed, mark)?.command : undefined;
}

/** What takes no turn needs no second press, and nor does a step that the mouse has previewed. */
const AT_ONCE: Readonly<Record<string, boolean | 'mouse'>> = {
  shop: true,
  select: true,
  move: 'mouse',
  clear: 'mouse',
  teleport: 'mouse',
};

interface BoardProps {
  readonly match: Match<ValorView>;
  readonly aim: Aim;
  readonly listed?: Order;
  readonly highlights: Highlights;
}

export function Board({ match, aim, listed, highlights }: BoardProps): VNode {
  const { view, before, playback } = match;
  const { preview } = highlights;
  const spotAt = (cell: Point, { size, isTiny, place }: Layout): VNode => {
    const [monster, hero] = [monsterAt(view, cell), heroAt(view, cell)];
    const mark = { item: aim.chosen.item, target: monster?.id, cell };
    const deed = deedAt(view, listed, mark);
    const isArmed = aim.isArmed === true && samePoint(aim.chosen.cell!, cell);
    const intent = view.intents.find((each) => each.monster === monster?.id);
    const foe = monster && `${monster.name}, ${monster.hp} health. ${describeIntent(view, monster.id)}`;
    const ground = deed?.type === 'shop' ? 'shop' : terrainAt(view, cell);
    return (
      <Spot
        key={`${cell.x} ${cell.y}`}
        label={[nameCell(cell), ground, hero?.name, foe].filter(Boolean).join(', ')}
        style={place(cellBox(size, cell))}
        isSelected={hero?.id === view.active}
        actsAtOnce={isArmed || (AT_ONCE[deed?.type ?? ''] ?? false)}
        onAct={deed && (() => match.send(deed))}
        // A cell that the listed order has no use for must not change what the order would do.
        onAim={() => (listed && !deed ? aim.point(mark) : aim.choose(mark, true))}
        onPoint={() => aim.point(mark)}
        onUnpoint={() => aim.point(undefined)}
      >
        {intent && <IntentTag intent={intent} isTiny={isTiny} />}
        {monster && preview?.target === monster.id && !hero && !isTiny && (
          <span class="legends-blow">-{preview.damage}</span>
        )}
      </Spot>
    );
  };

  return (
    <Stage label="Board" draw={(list, size) => paintBoard(list, size, { view, before, playback, highlights })}>
      {(layout) => (
        <>
          <Signs view={view} layout={layout} />
          {CELLS.filter((cell) => terrainAt(view, cell) !== 'wall').map((cell) => spotAt(cell, layout))}
        </>
      )}
    </Stage>
  );
}
