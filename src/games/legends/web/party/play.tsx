import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { samePoint } from '../../../../core/grid.ts';
import type { PlayProps } from '../../../../kit/web/shell/front.ts';
import { Name, Text } from '../../../../kit/web/ui/text.tsx';
import { advisePartyMove } from '../../bot/party.ts';
import { LAIRS } from '../../content/lairs.ts';
import { isStanding } from '../../rules/hero.ts';
import { lairOf } from '../../rules/party/map.ts';
import { EXPEDITION_BATTLES, type PartyView } from '../../rules/party/state.ts';
import { PARTY_MANUAL, describeCell, tipOf } from '../../text/party-guide.ts';
import { commandAt, partyOrders } from '../../text/party-orders.ts';
import { Advisor } from '../advisor.tsx';
import { GameScreen } from '../game-screen.tsx';
import { CLASH, ROAD } from '../tunes.ts';
import { optionFor, useAim } from '../use-aim.ts';
import { useMatch } from '../use-match.ts';
import { Battle, Overland } from './stages.tsx';

function Heading({ view }: { readonly view: PartyView }): VNode {
  const { isExpedition, battlesWon, lairsBeaten, phase, round } = view;
  const [goal, done, all] = isExpedition
    ? ['Battles', battlesWon, EXPEDITION_BATTLES]
    : ['Lairs', lairsBeaten, Math.max(LAIRS.length, lairsBeaten + 1)];
  return (
    <>
      <h1>{lairOf(view).name}</h1>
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

export function PartyPlay({ session, onExit, onQuit }: PlayProps): VNode {
  const match = useMatch(session, advisePartyMove);
  const aim = useAim(match);
  const { view, send } = match;
  // Unlike the rest of an aim, the target lasts from one hero to the next.
  const [aimed, setAimed] = useState<number>();

  const [isFighting, isTravelling] = [view.phase === 'battle', view.phase === 'travel'];
  const foes = isFighting ? view.monsters.filter(isStanding) : [];
  const target = foes.find(({ id }) => id === aimed) ?? foes[0];
  const orders = partyOrders(view, target?.id);
  const listed = orders.find(({ name }) => name === aim.order);
  const spell = listed && optionFor(listed, aim.chosen)?.preview?.spell;
  const canStrike = !listed || spell !== undefined;

  const { cell } = aim.pointed ?? aim.chosen;
  const monster = foes.find(({ id }) => id === aim.pointed?.target) ?? target;
  const shownSpell = spell && (aim.pointed?.item ?? spell);
  const preview = view.previews.find((each) => each.target === monster?.id && each.spell === shownSpell);

  const aimAt = (id: number, isArmed = true): void => {
    setAimed(id);
    aim.choose({ item: aim.chosen.item }, isArmed);
  };
  const aimNext = (step: number): void => aimAt(foes.at((foes.indexOf(target!) + step) % foes.length)!.id, false);
  const strike = (id: number): void =>
    send(spell ? { type: 'cast', spell, target: id } : { type: 'attack', target: id });
  const again = (): string | undefined => {
    if (isFighting)
      return canStrike && monster === target && shownSpell === spell ? (spell ? 'cast' : 'attack') : undefined;
    return cell && samePoint(cell, aim.chosen.cell!) && commandAt(view, cell) ? 'step toward it' : undefined;
  };

  return (
    <GameScreen
      {...{ match, aim, orders, onExit, onQuit }}
      name="Monsters and Heroes"
      scene={isTravelling ? 'map' : 'battle'}
      heading={<Heading view={view} />}
      manual={PARTY_MANUAL}
      tune={isTravelling ? ROAD : CLASH}
      standingOf={() => ({ fallen: 'Fainted', isFighting })}
      onAimNext={isFighting ? aimNext : undefined}
      stage={
        isTravelling ? (
          <Overland match={match} aim={aim} />
        ) : (
          <Battle
            {...{ match, aim, preview }}
            target={target?.id}
            onAim={aimAt}
            onStrike={canStrike ? strike : undefined}
          />
        )
      }
      note={
        foes.length > 1 && (
          <p class="dim">
            <Text>Aim [Arrows] at a monster, and then Attack [F].</Text>
          </p>
        )
      }
      advisor={
        <Advisor {...{ match, monster, preview }} again={aim.isArmed ? again() : undefined}>
          {isTravelling && (cell ? <Name>{describeCell(view, cell)}</Name> : <Text>{tipOf(view)}</Text>)}
        </Advisor>
      }
    />
  );
}
