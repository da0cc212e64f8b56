import type { VNode } from 'preact';
import { DIRECTIONS, ahead, samePoint, type Point } from '../../../core/grid.ts';
import { isStanding } from '../../../legends/hero.ts';
import { cellAt, reachable } from '../../../legends/party/map.ts';
import type { PartyView } from '../../../legends/party/state.ts';
import type { Preview } from '../../../legends/state.ts';
import { battleFoot, foeScale, paintBattle } from '../../../scenes/legends/party-battle.ts';
import { mapBox, mapCells, paintMap } from '../../../scenes/legends/party-map.ts';
import { IntentTag } from '../intent-tag.tsx';
import { Stage } from '../stage.tsx';
import type { Match } from '../use-match.ts';
import { describeCell } from '../../../words/legends/party-guide.ts';
import { describeIntent } from '../../../words/legends/units.ts';

export function Overland({ match, onLook }: { match: Match<PartyView>; onLook: (cell?: Point) => void }): VNode {
  const { view, playback, send } = match;
  /** A click takes one step toward a cell, so that no battle comes unasked. */
  const press = (cell: Point): void => {
    const direction =
      DIRECTIONS.find((each) => samePoint(ahead(view.at, each), cell)) ??
      reachable(view, view.at).find(({ at }) => samePoint(at, cell))?.first;
    if (direction) send({ type: 'move', direction });
    else if (samePoint(cell, view.at) && cellAt(view, cell) === 'market') send({ type: 'shop' });
  };
  return (
    <Stage label="Map" draw={(list, size) => paintMap(list, size, view, playback)}>
      {(size, place) =>
        mapCells(view.size).map((cell) => (
          <button
            key={`${cell.x} ${cell.y}`}
            type="button"
            class="legends-cell"
            style={place(mapBox(size, view.size, cell))}
            aria-label={`Row ${cell.y + 1}, column ${cell.x + 1}. ${samePoint(cell, view.at) ? 'The party is here. ' : ''}${describeCell(view, cell)}`}
            onFocus={() => onLook(cell)}
            onBlur={() => onLook(undefined)}
            onPointerLeave={() => onLook(undefined)}
            onClick={() => press(cell)}
          />
        ))
      }
    </Stage>
  );
}

interface BattleProps {
  readonly match: Match<PartyView>;
  readonly preview?: Preview;
  readonly onAim: (monster: number) => void;
  readonly onStrike: (monster: number) => void;
}

export function Battle({ match: { view, playback }, preview, onAim, onStrike }: BattleProps): VNode {
  return (
    <Stage label="Battle" draw={(list, size) => paintBattle(list, size, view, playback, preview)}>
      {(size, place) =>
        view.monsters.map((foe, rank) => {
          const intent = view.intents.find(({ monster }) => monster === foe.id);
          if (!intent || !isStanding(foe)) return null;
          const { x, y } = battleFoot(size, 'monsters', rank, view.monsters.length);
          const side = 30 * foeScale(foe);
          const prey = intent.blows.length > 1 ? 'all' : view.heroes[intent.blows[0]!.hero]!.name.slice(0, 14);
          return (
            <button
              key={foe.id}
              type="button"
              class="legends-cell foe"
              style={place({ x: x - side / 2, y: y - side, width: side, height: side })}
              aria-label={`${foe.name}, ${foe.hp} health. ${describeIntent(view, foe.id)}`}
              onFocus={() => onAim(foe.id)}
              onClick={() => onStrike(foe.id)}
            >
              <IntentTag intent={intent} after={`→ ${prey}`} />
              {preview?.target === foe.id && <span class="legends-blow">-{preview.damage}</span>}
            </button>
          );
        })
      }
    </Stage>
  );
}
