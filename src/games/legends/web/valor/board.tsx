import type { VNode } from 'preact';
import { includes, samePoint, toward, type Point } from '../../../../core/grid.ts';
import { whySealed } from '../../rules/valor/battlefield.ts';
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
  const goal = whySealed(view) ? ['Sealed', 'Sealed'] : ['Goal', 'Reach this Nexus'];
  const signs = [0, HOME_ROW].flatMap((y) =>
    LANES.map((_, lane) => {
      const both = [{ x: homeOf(lane).x, y }, roadOf(lane, y)];
      const cells = both.filter((at) => !heroAt(view, at) && !monsterAt(view, at));
      if (cells.length === 0) return null;
      const text = (y === 0 ? goal : home)[layout.isTiny ? 0 : cells.length - 1]!;
      if (layout.isTiny && text !== 'Shop' && text !== 'Goal') return null;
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
  const option = optionsAt(listed.options, mark).length > 0 ? optionFor(listed, mark) : undefined;
  // A press on the board never swaps the chosen skill for another.
  return option?.use && mark.item !== undefined && option.id !== mark.item ? undefined : option?.command;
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
  const { after = view } = highlights;
  const spotAt = (cell: Point, { size, isTiny, place }: Layout): VNode => {
    const [monster, hero] = [monsterAt(view, cell), heroAt(view, cell)];
    const mark = { item: listed && optionFor(listed, aim.chosen)?.id, target: monster?.id, cell };
    const deed = deedAt(view, listed, mark);
    const isArmed = aim.isArmed === true && samePoint(aim.chosen.cell!, cell);
    const intent = after.intents.find((each) => each.monster === monster?.id);
    const isMarked = view.intents.some(({ cells = [] }) => includes(cells, cell));
    const remarks = [isMarked && 'marked', includes(view.beacons, cell) && 'beacon'];
    const damage = monster ? monster.hp - (after.monsters.find(({ id }) => id === monster.id)?.hp ?? 0) : 0;
    const foe = monster && `${monster.name}, ${monster.hp} health. ${describeIntent(view, monster.id)}`;
    const ground = deed?.type === 'shop' ? 'shop' : terrainAt(view, cell);
    return (
      <Spot
        key={`${cell.x} ${cell.y}`}
        label={[nameCell(cell), ground, ...remarks, hero?.name, foe].filter(Boolean).join(', ')}
        style={place(cellBox(size, cell))}
        isSelected={hero?.id === view.active}
        actsAtOnce={isArmed || (AT_ONCE[deed?.type ?? ''] ?? false)}
        onAct={deed && (() => match.send(deed))}
        // A cell that the listed order has no use for must not change what the order would do.
        onAim={() => (listed && !deed ? aim.point(mark) : aim.choose(mark, true))}
        onPoint={() => aim.point(mark)}
        onUnpoint={() => aim.point(undefined)}
      >
        {intent && (
          <IntentTag
            intent={intent}
            isTiny={isTiny}
            heading={intent.to?.y === cell.y ? toward(cell, intent.to) : 'south'}
            isTerse
          />
        )}
        {damage > 0 && !hero && !isTiny && <span class="legends-blow">-{damage}</span>}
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
