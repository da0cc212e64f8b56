import type { VNode } from 'preact';
import { Key } from '../../ui/key.tsx';
import { useState } from 'preact/hooks';
import { advisePartyMove } from '../../../bots/legends/party.ts';
import type { Point } from '../../../core/grid.ts';
import { LAIRS } from '../../../legends/content/lairs.ts';
import { isStanding } from '../../../legends/hero.ts';
import { lairOf } from '../../../legends/party/map.ts';
import { EXPEDITION_BATTLES, type PartyView } from '../../../legends/party/state.ts';
import type { PlayProps } from '../../shell/front.ts';
import { Text } from '../../ui/text.tsx';
import { Advisor } from '../advisor.tsx';
import { Table, usePicking } from '../table.tsx';
import { CLASH, ROAD } from '../tunes.ts';
import { useMatch } from '../use-match.ts';
import { PARTY_MANUAL, describeCell, tipOf } from '../../../words/legends/party-guide.ts';
import { partyOrders } from '../../../words/legends/party-orders.ts';
import { Battle, Overland } from './stages.tsx';

function Heading({ view }: { readonly view: PartyView }): VNode {
  const { isExpedition, battlesWon, lairsBeaten, phase, round } = view;
  const [goal, done, all] = isExpedition
    ? ['Battles', battlesWon, EXPEDITION_BATTLES]
    : ['Lairs', lairsBeaten, Math.max(LAIRS.length, lairsBeaten + 1)];
  return (
    <>
      <h1 class="legends-clip">{lairOf(view).name}</h1>
      {phase === 'battle' && (
        <p>
          <span class="dim">Round</span> {round}
        </p>
      )}
      <p>
        <span class="dim">{goal}</span> {done}/{all}
      </p>
    </>
  );
}

export function PartyPlay({ session, onExit }: PlayProps): VNode {
  const match = useMatch(session, advisePartyMove);
  const { view, send } = match;
  const [picking, setPicking] = usePicking(match);
  const [look, setLook] = useState<{ cell?: Point; tick: number }>();
  const [aimed, setAimed] = useState<number>();

  const cell = look?.tick === view.tick ? look.cell : undefined;
  const isFighting = view.phase === 'battle';
  const foes = isFighting ? view.monsters.filter(isStanding) : [];
  const target = foes.find(({ id }) => id === aimed) ?? foes[0];
  const preview = view.previews.find(
    (each) => each.target === target?.id && each.spell === picking?.option?.preview?.spell,
  );
  const aimNext = (step: number): void => setAimed(foes.at((foes.indexOf(target!) + step) % foes.length)?.id);
  const strike = (id: number): void => {
    send(preview?.spell ? { type: 'cast', spell: preview.spell, target: id } : { type: 'attack', target: id });
  };

  return (
    <Table
      {...{ match, picking, setPicking, onExit }}
      name="Monsters and Heroes"
      heading={<Heading view={view} />}
      manual={PARTY_MANUAL}
      tune={view.phase === 'travel' ? ROAD : CLASH}
      orders={partyOrders(view, target?.id)}
      standingOf={() => ({ fallen: 'Fainted', isFighting })}
      onDirection={isFighting ? aimNext : undefined}
      stage={
        view.phase === 'travel' ? (
          <Overland match={match} onLook={(at) => setLook({ cell: at, tick: view.tick })} />
        ) : (
          <Battle match={match} preview={preview} onAim={(id) => !picking && setAimed(id)} onStrike={strike} />
        )
      }
      aside={
        <>
          <Advisor match={match} monster={target} preview={preview}>
            {view.phase === 'travel' && (cell ? describeCell(view, cell) : <Text>{tipOf(view)}</Text>)}
          </Advisor>
          {foes.length > 1 && (
            <p class="dim legends-aiming">
              <Key cap="↑↓" /> Choose a target, or click one to attack.
            </p>
          )}
        </>
      }
    />
  );
}
