import type { VNode } from 'preact';
import { samePoint, type Point } from '../../../../core/grid.ts';
import { Name } from '../../../../kit/web/ui/text.tsx';
import { isStanding } from '../../rules/hero.ts';
import type { PartyView } from '../../rules/party/state.ts';
import type { Intent, Preview } from '../../rules/state.ts';
import { heroLook } from '../../scene/figures.ts';
import { battleFoot, foeScale, paintBattle } from '../../scene/party-battle.ts';
import { mapBox, mapCells, paintMap } from '../../scene/party-map.ts';
import { describeCell } from '../../text/party-guide.ts';
import { commandAt } from '../../text/party-orders.ts';
import { describeIntent } from '../../text/units.ts';
import { IntentTag } from '../intent-tag.tsx';
import { Face } from '../portraits.tsx';
import { Spot } from '../spot.tsx';
import { Stage, type Layout } from '../stage.tsx';
import type { Aim } from '../use-aim.ts';
import type { Match } from '../use-match.ts';

/** A tag shows the face of the hero whom it means, and the name too if that fits. */
const LONGEST_NAME_ON_A_TAG = 12;

/** Each press takes one step toward a cell, so that no battle comes unasked. A finger inspects a far one first. */
export function Overland({ match, aim }: { readonly match: Match<PartyView>; readonly aim: Aim }): VNode {
  const { view, playback, send } = match;
  const spotAt = (cell: Point, { size, place }: Layout): VNode => {
    const distance = Math.abs(cell.x - view.at.x) + Math.abs(cell.y - view.at.y);
    const isArmed = aim.isArmed === true && samePoint(aim.chosen.cell!, cell);
    const act = (): void => {
      const command = commandAt(view, cell);
      if (command && distance > 1) aim.carry({ cell });
      if (command) send(command);
      else aim.choose({ cell });
    };
    return (
      <Spot
        key={`${cell.x} ${cell.y}`}
        label={`Row ${cell.y + 1}, column ${cell.x + 1}. ${distance === 0 ? 'The party is here. ' : ''}${describeCell(view, cell)}`}
        class={isArmed ? 'armed' : ''}
        style={place(mapBox(size, view.size, cell))}
        actsAtOnce={isArmed || distance <= 1 || 'mouse'}
        isSelected={distance === 0}
        repeats={distance > 0}
        onAct={act}
        onAim={() => aim.choose({ cell }, true)}
        onPoint={() => aim.point({ cell })}
        onUnpoint={() => aim.point(undefined)}
      />
    );
  };
  return (
    <Stage label="Map" draw={(list, size) => paintMap(list, size, view, playback)}>
      {(layout) => mapCells(view.size).map((cell) => spotAt(cell, layout))}
    </Stage>
  );
}

function Prey({ view, intent: { blows }, isTiny }: { view: PartyView; intent: Intent; isTiny: boolean }): VNode {
  if (blows.length > 1) return <>{!isTiny && ' → all'}</>;
  const hero = view.heroes[blows[0]!.hero]!;
  return (
    <>
      →<Face look={heroLook(hero)} scale={1} />
      {!isTiny && hero.name.length <= LONGEST_NAME_ON_A_TAG && <Name>{hero.name}</Name>}
    </>
  );
}

interface BattleProps {
  readonly match: Match<PartyView>;
  readonly aim: Aim;
  /** The monster that Attack and Cast will hit. */
  readonly target?: number;
  readonly preview?: Preview;
  readonly onAim: (monster: number) => void;
  readonly onStrike?: (monster: number) => void;
}

export function Battle({ match: { view, playback }, aim, target, preview, onAim, onStrike }: BattleProps): VNode {
  return (
    <Stage label="Battle" draw={(list, size) => paintBattle(list, size, view, playback, { target, preview })}>
      {({ size, isTiny, place }) =>
        view.monsters.map((foe, rank, { length }) => {
          const intent = view.intents.find(({ monster }) => monster === foe.id);
          if (!intent || !isStanding(foe)) return null;
          const { x, y } = battleFoot(size, 'monsters', rank, length);
          const side = 30 * foeScale(foe);
          return (
            <Spot
              key={foe.id}
              label={`${foe.name}, ${foe.hp} health. ${describeIntent(view, foe.id)}`}
              class={`foe ${length === 1 ? 'middle' : ['back', 'middle', 'front'][rank]!}`}
              style={place({ x: x - side / 2, y: y - side, width: side, height: side })}
              isSelected={foe.id === target}
              actsAtOnce={aim.isArmed === true && foe.id === target}
              onAct={onStrike && (() => onStrike(foe.id))}
              onAim={() => onAim(foe.id)}
              onPoint={() => aim.point({ item: aim.chosen.item, target: foe.id })}
              onUnpoint={() => aim.point(undefined)}
            >
              <IntentTag intent={intent} isTiny={isTiny}>
                <Prey view={view} intent={intent} isTiny={isTiny} />
              </IntentTag>
              {preview?.target === foe.id && <span class="legends-blow legends-centred">-{preview.damage}</span>}
            </Spot>
          );
        })
      }
    </Stage>
  );
}
