import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { samePoint } from '../../../../core/grid.ts';
import { UNCHANGED } from '../../../../glyphs/palette.ts';
import type { PlayProps } from '../../../../kit/web/shell/front.ts';
import { Name, Text } from '../../../../kit/web/ui/text.tsx';
import { advisePartyMove } from '../../bot/party.ts';
import { LAIRS } from '../../content/lairs.ts';
import { isStanding } from '../../rules/hero.ts';
import { whyNot } from '../../rules/party/legal.ts';
import { lairOf, lairsCleared } from '../../rules/party/map.ts';
import { EXPEDITION_BATTLES, type PartyCommand, type PartyView } from '../../rules/party/state.ts';
import { siteSprite } from '../../scene/sites.ts';
import { partyLesson } from '../../text/lessons.ts';
import { DEEDS } from '../../text/orders.ts';
import { partyAfter } from '../../text/outlook.ts';
import { PARTY_MANUAL, describeCell, describeRage, tipOf } from '../../text/party-guide.ts';
import { commandAt, partyOrders } from '../../text/party-orders.ts';
import { Advisor, Ways } from '../advisor.tsx';
import { GameScreen } from '../game-screen.tsx';
import { partyMood } from '../tunes.ts';
import { optionFor, useAim } from '../use-aim.ts';
import { useMatch } from '../use-match.ts';
import { Battle, Overland } from './stages.tsx';

function Heading({ view }: { readonly view: PartyView }): VNode {
  const { isExpedition, battlesWon, lairsBeaten, phase } = view;
  const [goal, done, all] = isExpedition
    ? ['Battles', battlesWon, EXPEDITION_BATTLES]
    : ['Lairs', lairsCleared(view), Math.max(LAIRS.length, lairsBeaten + 1)];
  return (
    <>
      <h1>{lairOf(view).name}</h1>
      {phase === 'battle' && (
        <p>
          <span class="dim">Rage</span> <span class="bad">{describeRage(view)}</span>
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

  const [isFighting, isTravelling] = [view.phase === 'battle', view.monsters.length === 0];
  const foes = isFighting ? view.monsters.filter(isStanding) : [];
  const target = foes.find(({ id }) => id === aimed) ?? foes[0];
  const orders = partyOrders(view, target?.id);
  const listed = orders.find(({ name }) => name === aim.order);
  const selected = listed && optionFor(listed, aim.chosen);
  const spell = selected?.preview?.spell;
  const canStrike = !listed || selected?.target !== undefined;

  const { cell } = aim.pointed ?? aim.chosen;
  const monster = foes.find(({ id }) => id === aim.pointed?.target) ?? target;
  const shownSpell = spell && (aim.pointed?.item ?? spell);
  const preview = view.previews.find((each) => each.target === monster?.id && each.spell === shownSpell);
  const option = listed && ((aim.pointed && optionFor(listed, { item: aim.pointed.item })) ?? selected);
  const atMonster = (id: number, way = option): PartyCommand =>
    (way
      ? { ...way.command, ...(way.target !== undefined && { target: id }) }
      : { type: 'attack', target: id }) as PartyCommand;
  const isAiming = listed !== undefined || aim.pointed !== undefined || aim.isArmed === true;
  const command = monster && isAiming ? atMonster(monster.id) : undefined;
  const after = command && !whyNot(view, command) ? partyAfter(view, command) : undefined;
  const lesson = isAiming || (aimed !== undefined && target?.id === aimed) ? undefined : partyLesson(view);
  const remark = option?.about ?? lesson;

  const aimAt = (id: number, isArmed = true): void => {
    setAimed(id);
    aim.choose({ item: aim.chosen.item }, isArmed);
  };
  const aimNext = (step: number): void => aimAt(foes.at((foes.indexOf(target!) + step) % foes.length)!.id, false);
  const strike = (id: number): void => send(atMonster(id, selected));
  const again = (): string | undefined => {
    if (isFighting)
      return canStrike && monster === target && shownSpell === spell
        ? DEEDS[selected?.command.type ?? 'attack']
        : undefined;
    return cell && samePoint(cell, aim.chosen.cell!) && commandAt(view, cell) ? 'step toward it' : undefined;
  };

  return (
    <GameScreen
      {...{ match, aim, orders, onExit, onQuit }}
      name="Monsters and Heroes"
      scene={isTravelling ? 'map' : 'battle'}
      heading={<Heading view={view} />}
      manual={PARTY_MANUAL}
      mood={partyMood(view)}
      picture={view.encounter ? { sprite: siteSprite(view.encounter.id), ramp: UNCHANGED } : undefined}
      standingOf={({ id }) => ({ fallen: 'Fainted', isFighting, ground: `${view.heroes[id]!.row} row` })}
      onAimNext={isFighting ? aimNext : undefined}
      stage={
        isTravelling ? (
          <Overland match={match} aim={aim} />
        ) : (
          <Battle
            {...{ match, aim, after }}
            target={target?.id}
            blow={lesson ? preview?.damage : undefined}
            onAim={aimAt}
            onStrike={canStrike ? strike : undefined}
          />
        )
      }
      note={monster && isAiming ? <Ways match={match} monster={monster} /> : <p class="dim">{lairOf(view).rule}</p>}
      advisor={
        <Advisor
          {...{ match, preview }}
          monster={remark ? undefined : monster}
          again={aim.isArmed ? again() : undefined}
        >
          {remark && <Text>{remark}</Text>}
          {isTravelling && (cell ? <Name>{describeCell(view, cell)}</Name> : <Text>{tipOf(view)}</Text>)}
        </Advisor>
      }
    />
  );
}
