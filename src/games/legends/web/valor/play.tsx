import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { samePoint } from '../../../../core/grid.ts';
import { capital } from '../../../../core/words.ts';
import type { PlayProps } from '../../../../kit/web/shell/front.ts';
import { Picture, type Painter } from '../../../../kit/web/ui/picture.tsx';
import { Name, Text } from '../../../../kit/web/ui/text.tsx';
import { adviseValorMove } from '../../bot/valor.ts';
import { CAMPAIGN } from '../../content/campaign.ts';
import type { Preview } from '../../rules/state.ts';
import { battlefieldOf, matchNumber } from '../../rules/valor/battlefield.ts';
import { terrainAt } from '../../rules/valor/board.ts';
import { whyNot } from '../../rules/valor/legal.ts';
import type { Terrain, ValorCommand, ValorView } from '../../rules/valor/state.ts';
import { centre, tile } from '../../scene/brushes.ts';
import { GROUNDS } from '../../scene/valor-board.ts';
import { valorLesson } from '../../text/lessons.ts';
import { DEEDS } from '../../text/orders.ts';
import { valorAfter } from '../../text/outlook.ts';
import { VALOR_MANUAL, alarmOf, progressOf, tipOf } from '../../text/valor-guide.ts';
import { GROUND_GIFTS, describeCell, valorOrders } from '../../text/valor-orders.ts';
import { Advisor, Ways } from '../advisor.tsx';
import { GameScreen } from '../game-screen.tsx';
import type { Standing } from '../hero-card.tsx';
import { valorMood } from '../tunes.ts';
import { markOf, optionFor, useAim } from '../use-aim.ts';
import { useMatch } from '../use-match.ts';
import { Board, deedAt } from './board.tsx';

function GroundKey(): VNode {
  return (
    <ul class="legends-legend">
      {Object.entries(GROUND_GIFTS).map(([terrain, gift]) => {
        const { colour, prop } = GROUNDS[terrain as Terrain];
        const draw: Painter = (list, size) => {
          tile(list, { x: 0, y: 0, ...size }, colour);
          centre(list, prop!, { x: 0, y: 0, ...size });
        };
        return (
          <li key={terrain}>
            <Picture width={27} height={20} draw={draw} />
            <p>
              {capital(terrain)}
              <br />
              <span class="good">{gift![0]}</span>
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
  const ground = hp > 0 && GROUND_GIFTS[terrain] ? `On ${terrain}` : undefined;
  return { ground, fallen: `Back in ${Math.max(1, returnsIn - view.round)}`, isFighting: true };
}

export function ValorPlay({ session, onExit, onQuit }: PlayProps): VNode {
  const match = useMatch(session, adviseValorMove);
  const aim = useAim(match);
  const { view } = match;
  const orders = useMemo(() => valorOrders(view), [view]);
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

  const option = listed && ((aim.pointed && optionFor(listed, aim.pointed)) ?? selected);
  const plain = cell && deedAt(view, undefined, { cell });
  const command = (listed ? option?.command : plain) as ValorCommand | undefined;
  const isTried = command && command.type !== 'select' && command.type !== 'shop' && !whyNot(view, command);
  const after = isTried ? valorAfter(view, command) : undefined;
  const lesson = (listed ?? cell ?? alarm) ? undefined : valorLesson(view);
  const [word, count] = progressOf(view);

  const hint = match.hint as ValorCommand | undefined;
  const highlights = {
    after,
    target: aimed,
    cells: listed?.options.flatMap((each) =>
      each.use && each.use.skill !== option?.use?.skill ? [] : (each.cell ?? []),
    ),
    cell: (hint && 'to' in hint ? hint.to : undefined) ?? chosen.cell,
  };
  const heading = (
    <>
      <h1>
        {view.isCampaign ? battlefieldOf(view).name : 'Legends of Valor'}
        {view.isCampaign && <small class="dim">{` ${matchNumber(view)}/${CAMPAIGN.length}`}</small>}
      </h1>
      <p>
        <span class="dim">{word}</span> {count}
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
      mood={valorMood(view)}
      standingOf={({ id }) => standingOf(view, id)}
      stage={<Board {...{ match, aim, listed, highlights }} />}
      note={monster && cell ? <Ways match={match} monster={monster} /> : <GroundKey />}
      advisor={
        <Advisor
          match={match}
          monster={(alarm ?? lesson ?? option?.about) ? undefined : monster}
          preview={preview}
          again={deed && DEEDS[deed.type]}
        >
          {alarm ? (
            <Name class="bad">{`‼ ${alarm}`}</Name>
          ) : (
            <Text>{option?.about ?? lesson ?? (cell ? describeCell(view, cell) : tipOf(view))}</Text>
          )}
        </Advisor>
      }
    />
  );
}
