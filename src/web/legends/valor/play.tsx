import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { adviseValorMove } from '../../../bots/legends/valor.ts';
import type { Point } from '../../../core/grid.ts';
import { BONUSES } from '../../../legends/combat.ts';
import { CAMPAIGN } from '../../../legends/content/campaign.ts';
import { capitalised } from '../../../legends/roster.ts';
import { monsterAt, terrainAt } from '../../../legends/valor/board.ts';
import { battlefieldOf, matchNumber } from '../../../legends/valor/battlefield.ts';
import type { Terrain, ValorCommand, ValorView } from '../../../legends/valor/state.ts';
import { centre, tile } from '../../../scenes/legends/brushes.ts';
import { GROUNDS } from '../../../scenes/legends/valor-board.ts';
import type { PlayProps } from '../../shell/front.ts';
import { Picture, type Painter } from '../../ui/picture.tsx';
import { Text } from '../../ui/text.tsx';
import { Advisor } from '../advisor.tsx';
import type { Standing } from '../hero-card.tsx';
import { Table, usePicking } from '../table.tsx';
import { MARCH } from '../tunes.ts';
import { useMatch } from '../use-match.ts';
import { Board } from './board.tsx';
import { VALOR_MANUAL, alarmOf, tipOf } from '../../../words/legends/valor-guide.ts';
import { describeGround, valorOrders } from '../../../words/legends/valor-orders.ts';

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
  return { ground, fallen: `Back in round ${Math.max(returnsIn, view.round + 1)}`, isFighting: true };
}

export function ValorPlay({ session, onExit }: PlayProps): VNode {
  const match = useMatch(session, adviseValorMove);
  const { view } = match;
  const [picking, setPicking] = usePicking(match);
  const [look, setLook] = useState<{ cell?: Point; tick: number }>();
  const cell = look?.tick === view.tick ? look.cell : undefined;

  const looked = cell && monsterAt(view, cell);
  const preview = picking
    ? picking.option?.preview
    : view.previews.find(({ target }) => !looked || target === looked.id);
  const monster = looked ?? (cell ? undefined : view.monsters.find(({ id }) => id === preview?.target));
  const cells = picking?.order.options.flatMap((option) => option.cell ?? []);
  const hint = match.hint as ValorCommand | undefined;
  const alarm = cell ? undefined : alarmOf(view);

  const heading = (
    <>
      <h1 class="legends-clip">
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
    <Table
      {...{ match, heading, picking, setPicking, onExit }}
      name="Legends of Valor"
      manual={VALOR_MANUAL}
      tune={MARCH}
      orders={valorOrders(view)}
      standingOf={({ id }) => standingOf(view, id)}
      stage={
        <Board
          match={match}
          aim={{ preview, cells, cell: picking?.option?.cell ?? (hint?.type === 'teleport' ? hint.to : undefined) }}
          picking={picking}
          onLook={(at) => setLook({ cell: at, tick: view.tick })}
        />
      }
      aside={
        <>
          <Advisor match={match} monster={alarm ? undefined : monster} preview={preview}>
            {alarm ? (
              <span class="bad">‼ {alarm}</span>
            ) : cell ? (
              describeGround(view, cell)
            ) : (
              <Text>{tipOf(view)}</Text>
            )}
          </Advisor>
          <GroundKey />
        </>
      }
    />
  );
}
