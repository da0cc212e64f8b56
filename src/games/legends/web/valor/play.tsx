import type { VNode } from 'preact';
import { samePoint } from '../../../../core/grid.ts';
import type { PlayProps } from '../../../../kit/web/shell/front.ts';
import { Picture, type Painter } from '../../../../kit/web/ui/picture.tsx';
import { Name, Text } from '../../../../kit/web/ui/text.tsx';
import { adviseValorMove } from '../../bot/valor.ts';
import { CAMPAIGN } from '../../content/campaign.ts';
import { BONUSES } from '../../rules/combat.ts';
import { capitalised } from '../../rules/roster.ts';
import type { Preview } from '../../rules/state.ts';
import { battlefieldOf, matchNumber } from '../../rules/valor/battlefield.ts';
import { terrainAt } from '../../rules/valor/board.ts';
import type { Terrain, ValorCommand, ValorView } from '../../rules/valor/state.ts';
import { centre, tile } from '../../scene/brushes.ts';
import { GROUNDS } from '../../scene/valor-board.ts';
import { DEEDS } from '../../text/orders.ts';
import { VALOR_MANUAL, alarmOf, tipOf } from '../../text/valor-guide.ts';
import { describeCell, valorOrders } from '../../text/valor-orders.ts';
import { Advisor } from '../advisor.tsx';
import { GameScreen } from '../game-screen.tsx';
import type { Standing } from '../hero-card.tsx';
import { MARCH } from '../tunes.ts';
import { markOf, optionFor, useAim } from '../use-aim.ts';
import { useMatch } from '../use-match.ts';
import { Board, deedAt } from './board.tsx';

function GroundKey(): VNode {
  return (
    <ul class="legends-legend">
      {Object.entries(BONUSES).map(([terrain, bonus]) => {
        const { colour, prop } = GROUNDS[terrain as Terrain];
        const draw: Painter = (list, size) => {
          tile(list, { x: 0, y: 0, ...size }, colour);
          centre(list, prop!, { x: 0, y: 0, ...size });
        };
        return (
          <li key={terrain}>
            <Picture width={27} height={20} draw={draw} />
            <p>
              {capitalised(terrain)} <span class="good">+10%</span>
              <br />
              <span class="dim">{capitalised(bonus!.hero)}</span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

function standingOf(view: ValorView, id: number): Standing {
  const { at, returnsIn, hp } = view.heroes[id]!;
  const terrain = terrainAt(view, at);
  const ground = hp > 0 && BONUSES[terrain] ? `On ${terrain}` : undefined;
  return { ground, fallen: `Back in ${Math.max(1, returnsIn - view.round)}`, isFighting: true };
}

export function ValorPlay({ session, onExit, onQuit }: PlayProps): VNode {
  const match = useMatch(session, adviseValorMove);
  const aim = useAim(match);
  const { view } = match;
  const orders = valorOrders(view);
  const listed = orders.find(({ name }) => name === aim.order);
  const selected = listed && optionFor(listed, aim.chosen);

  const chosen = selected ? markOf(selected) : aim.chosen;
  const { item, target, cell } = aim.pointed ?? chosen;
  const blowAt = (id?: number, spell?: string): Preview | undefined =>
    view.previews.find((each) => each.target === id && each.spell === spell);
  const aimed = (blowAt(chosen.target) ?? view.previews[0])?.target;
  const alarm = cell || target !== undefined ? undefined : alarmOf(view);
  const monster = view.monsters.find(({ id }) => id === (cell ? target : (target ?? aimed)));
  const preview = blowAt(monster?.id, selected?.preview?.spell && (item ?? chosen.item));
  const isOnArmed = aim.isArmed && (!aim.pointed || (cell && samePoint(cell, aim.chosen.cell!)));
  const deed = isOnArmed ? deedAt(view, listed, aim.chosen) : undefined;

  const hint = match.hint as ValorCommand | undefined;
  const highlights = {
    preview,
    target: aimed,
    cells: listed?.options.flatMap((option) => option.cell ?? []),
    cell: hint?.type === 'teleport' ? hint.to : chosen.cell,
  };
  const heading = (
    <>
      <h1>
        {view.isCampaign ? battlefieldOf(view).name : 'Legends of Valor'}
        {view.isCampaign && <small class="dim">{` ${matchNumber(view)}/${CAMPAIGN.length}`}</small>}
      </h1>
      <p>
        <span class="dim">Round</span> {view.round}
      </p>
      <p>
        <span class="dim">Wave</span>{' '}
        <span class="bad">{view.nextWave === view.round ? 'now' : `in ${view.nextWave - view.round}`}</span>
      </p>
    </>
  );
  return (
    <GameScreen
      {...{ match, aim, heading, orders, onExit, onQuit }}
      name="Legends of Valor"
      manual={VALOR_MANUAL}
      tune={MARCH}
      standingOf={({ id }) => standingOf(view, id)}
      stage={<Board {...{ match, aim, listed, highlights }} />}
      note={<GroundKey />}
      advisor={
        <Advisor match={match} monster={alarm ? undefined : monster} preview={preview} again={deed && DEEDS[deed.type]}>
          {alarm ? (
            <Name class="bad">{`‼ ${alarm}`}</Name>
          ) : (
            <Text>{cell ? describeCell(view, cell) : tipOf(view)}</Text>
          )}
        </Advisor>
      }
    />
  );
}
