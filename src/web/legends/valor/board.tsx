import type { VNode } from 'preact';
import { DIRECTIONS, ahead, samePoint, type Point } from '../../../core/grid.ts';
import { activeHero } from '../../../legends/state.ts';
import { HOME_ROW, LANES, heroAt, homeOf, monsterAt, roadOf, terrainAt } from '../../../legends/valor/board.ts';
import { whyNot } from '../../../legends/valor/legal.ts';
import type { ValorCommand, ValorView } from '../../../legends/valor/state.ts';
import { CELLS, cellBox, paintBoard, type Aim } from '../../../scenes/legends/valor-board.ts';
import { IntentTag } from '../intent-tag.tsx';
import { Stage } from '../stage.tsx';
import type { Picking } from '../table.tsx';
import type { Match } from '../use-match.ts';
import { nameCell } from '../../../words/legends/valor-orders.ts';
import { describeIntent } from '../../../words/legends/units.ts';

/** What a click on a cell means: to attack there, step or clear there, choose the hero there, or teleport there. */
function commandAt(view: ValorView, cell: Point): ValorCommand | undefined {
  const [monster, hero] = [monsterAt(view, cell), heroAt(view, cell)];
  if (monster && view.previews.some(({ target }) => target === monster.id))
    return { type: 'attack', target: monster.id };
  if (hero) return hero.id === view.active ? undefined : { type: 'select', hero: hero.id };
  const direction = DIRECTIONS.find((each) => samePoint(ahead(activeHero(view).at, each), cell));
  if (direction) return { type: terrainAt(view, cell) === 'obstacle' ? 'clear' : 'move', direction };
  return undefined;
}

/** Each Nexus is named on those of its cells where nobody stands. */
function signsOf(view: ValorView): { cells: Point[]; text: string }[] {
  return [0, HOME_ROW].flatMap((y) =>
    LANES.flatMap((_, lane) => {
      const cells = [{ x: homeOf(lane).x, y }, roadOf(lane, y)].filter(
        (at) => !heroAt(view, at) && !monsterAt(view, at),
      );
      const texts = y === 0 ? ['Goal', 'Reach this Nexus'] : ['Shop', 'Your Nexus + shop'];
      return cells.length > 0 ? [{ cells, text: texts[cells.length - 1]! }] : [];
    }),
  );
}

interface BoardProps {
  readonly match: Match<ValorView>;
  readonly aim: Aim;
  readonly picking?: Picking;
  readonly onLook: (cell?: Point) => void;
}

export function Board({ match, aim, picking, onLook }: BoardProps): VNode {
  const { view, before, playback } = match;
  const press = (cell: Point): void => {
    const monster = monsterAt(view, cell);
    const fitting = picking?.order.options.filter((option) =>
      option.cell ? samePoint(option.cell, cell) : monster && option.preview?.target === monster.id,
    );
    const option = fitting?.find(({ item }) => item?.id === picking?.option?.item?.id) ?? fitting?.[0];
    const command = picking ? option?.command : commandAt(view, cell);
    if (command) match.send(command);
    else if (!picking && !whyNot(view, { type: 'teleport', to: cell })) match.refuse('To go there, choose Teleport.');
  };

  return (
    <Stage label="Board" draw={(list, size) => paintBoard(list, size, { view, before, playback, aim })}>
      {(size, place) => (
        <>
          {signsOf(view).map(({ cells, text }) => {
            const box = cellBox(size, cells[0]!);
            return (
              <p
                key={`${box.x} ${box.y}`}
                class="legends-sign"
                style={place({ ...box, width: cells.length * box.width })}
              >
                <span class="legends-centred">{text}</span>
              </p>
            );
          })}
          {CELLS.filter((cell) => terrainAt(view, cell) !== 'wall').map((cell) => {
            const [monster, hero] = [monsterAt(view, cell), heroAt(view, cell)];
            const intent = view.intents.find((each) => each.monster === monster?.id);
            const blow = aim.preview?.target === monster?.id && !hero ? aim.preview : undefined;
            const foe = monster && `${monster.name}, ${monster.hp} health. ${describeIntent(view, monster.id)}`;
            return (
              <button
                key={`${cell.x} ${cell.y}`}
                type="button"
                class={`legends-cell ${cell.y === 0 ? 'north' : ''}`}
                style={place(cellBox(size, cell))}
                aria-label={[nameCell(cell), terrainAt(view, cell), hero?.name, foe].filter(Boolean).join(', ')}
                onFocus={() => onLook(cell)}
                onBlur={() => onLook(undefined)}
                onPointerLeave={() => onLook(undefined)}
                onClick={() => press(cell)}
              >
                {intent && <IntentTag intent={intent} />}
                {blow && <span class="legends-blow">-{blow.damage}</span>}
              </button>
            );
          })}
        </>
      )}
    </Stage>
  );
}
