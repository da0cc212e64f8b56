import type { VNode } from 'preact';
import { samePoint, type Point } from '../../../../core/grid.ts';
import { capital } from '../../../../core/words.ts';
import { Name } from '../../../../kit/web/ui/text.tsx';
import { ROWS, isStanding } from '../../rules/hero.ts';
import { mapCells } from '../../rules/party/map.ts';
import type { Foe, PartyView } from '../../rules/party/state.ts';
import type { Intent } from '../../rules/state.ts';
import { heroLook } from '../../scene/figures.ts';
import { battleFoot, foeRadius, paintBattle, rowBox } from '../../scene/party-battle.ts';
import { mapBox, paintMap } from '../../scene/party-map.ts';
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

function Prey({
  view,
  intent: { blows, strays = [], rows },
  isTiny,
}: {
  view: PartyView;
  intent: Intent;
  isTiny: boolean;
}): VNode {
  if (rows) return <>{!isTiny && ` → ${rows.length > 1 ? 'all' : rows[0]!}`}</>;
  if (blows.length === 0) return <>{strays.length > 0 && !isTiny && ' → its own'}</>;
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
  /** What Attack would deal to it, while a lesson takes the place where that is told. */
  readonly blow?: number;
  /** The battle as the action in question would leave it. */
  readonly after?: PartyView;
  readonly onAim: (monster: number) => void;
  readonly onStrike?: (monster: number) => void;
}

export function Battle({
  match: { view, playback },
  aim,
  target,
  blow = 0,
  after = view,
  onAim,
  onStrike,
}: BattleProps): VNode {
  const spotOf = (foe: Foe, rank: number, { size, isTiny, place }: Layout): VNode => {
    const intent = after.intents.find(({ monster }) => monster === foe.id) ?? {
      monster: foe.id,
      action: 'fall',
      blows: [],
    };
    const { length } = view.monsters;
    const { x, y } = battleFoot(size, 'monsters', foe.row, rank, length);
    const damage = foe.hp - after.monsters[rank]!.hp || (foe.id === target ? blow : 0);
    // No spot reaches far into the one behind it.
    const [width, height] = [2 * foeRadius(foe) - 4, Math.min(2 * foeRadius(foe), Math.round(size.height / 4))];
    return (
      <Spot
        key={foe.id}
        label={`${foe.name}, ${foe.row} row, ${foe.hp} health. ${describeIntent(view, foe.id)}`}
        class={`foe ${length === 1 ? 'middle' : ['far', 'middle', 'near'][rank]!}`}
        style={place({ x: x - width / 2, y: y - height, width, height })}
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
        {damage > 0 && <span class="legends-blow legends-centred">-{damage}</span>}
      </Spot>
    );
  };
  return (
    <Stage label="Battle" draw={(list, size) => paintBattle(list, size, view, playback, { target, after })}>
      {(layout) => (
        <>
          {ROWS.map((row) => (
            <p key={row} class="legends-sign dim" style={layout.place(rowBox(layout.size, row))}>
              <span class="legends-centred">{capital(row)}</span>
            </p>
          ))}
          {view.phase === 'battle' && view.monsters.map((foe, rank) => isStanding(foe) && spotOf(foe, rank, layout))}
        </>
      )}
    </Stage>
  );
}
