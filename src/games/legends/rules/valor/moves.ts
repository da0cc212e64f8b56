// The two halves of a round, as far as they need nothing but the field. Previews and bots play them on a sketch.
import { ahead, samePoint, type Point } from '../../../../core/grid.ts';
import { PACES } from '../../content/campaign.ts';
import { act, reward } from '../actions.ts';
import { coolDown, isStanding, regenerate, restoreShare } from '../hero.ts';
import { enactBlows } from '../intents.ts';
import { recover } from '../monster.ts';
import { useSkill } from '../skills.ts';
import { activeHero, type Turn } from '../state.ts';
import { wage } from '../wages.ts';
import { HOME_ROW, LANES, bearingsOf, heroAt, landingOf, laneOf, setTerrain, terrainAt } from './board.ts';
import { VALOR_SKILLS } from './skills.ts';
import type { Field, ValorCommand } from './state.ts';
import { foresee } from './tactics.ts';

/** For each level of a monster that dies, to every hero. */
const KILL_GOLD = 12;

function relocate({ state, tell }: Turn<Field>, to: Point, type: 'moved' | 'leapt', text?: string): void {
  const hero = activeHero(state);
  tell({ type, who: hero.id, from: hero.at, to, text });
  hero.at = to;
}

/** Takes the dead off the board, and pays for them, whoever killed them. */
function collectSlain(turn: Turn<Field>): void {
  const { state, roster, tell } = turn;
  for (const { level } of state.monsters.filter((monster) => !isStanding(monster))) {
    const gold = wage(roster, KILL_GOLD * level);
    state.slain++;
    tell({ type: 'noted', text: `All gain ${gold} gold and ${2 * level} experience.` });
    for (const hero of state.heroes) reward(turn, hero, gold, 2 * level);
  }
  state.monsters = state.monsters.filter(isStanding);
}

/** Spends the active hero's action. */
export function takeAction(turn: Turn<Field>, command: ValorCommand): void {
  const { state, tell } = turn;
  const hero = activeHero(state);
  switch (command.type) {
    case 'move':
      relocate(turn, ahead(hero.at, command.direction), 'moved');
      break;
    case 'teleport':
      relocate(turn, command.to, 'leapt', `${hero.name} teleported to the ${LANES[laneOf(command.to)]!} lane.`);
      break;
    case 'recall':
      relocate(turn, landingOf(state, hero)!, 'leapt', `${hero.name} went home.`);
      break;
    case 'clear':
      setTerrain(state, ahead(hero.at, command.direction), 'plain');
      tell({ type: 'cleared', text: `${hero.name} cleared an obstacle.` });
      break;
    case 'attack':
    case 'cast':
      act(
        turn,
        command,
        bearingsOf(
          state,
          hero,
          state.monsters.find(({ id }) => id === command.target)!,
        ),
      );
      break;
    case 'skill':
      useSkill(VALOR_SKILLS, turn, command);
      break;
    case 'drink':
    case 'equip':
      act(turn, command);
      break;
    default:
      tell({ type: 'noted', text: `${hero.name} waited.` });
  }
  hero.hasActed = true;
  collectSlain(turn);
  const lit = state.beacons.find((cell) => heroAt(state, cell));
  if (!lit) return;
  state.beacons = state.beacons.filter((cell) => !samePoint(cell, lit));
  tell({
    type: 'alarm',
    text: state.beacons.length > 0 ? 'A beacon is lit.' : 'The last beacon is lit, and the Nexus is open.',
  });
}

/** The monsters do what their intents show, and then the round's effects wear off. */
export function moveMonsters(turn: Turn<Field>): void {
  const { state, tell } = turn;
  const standing = state.heroes.filter(isStanding);
  for (const intent of foresee(state)) {
    const monster = state.monsters.find(({ id }) => id === intent.monster)!;
    const { action, to } = intent;
    enactBlows(turn, monster, intent);
    if (action === 'smash') {
      setTerrain(state, to!, 'plain');
      tell({ type: 'cleared', text: `${monster.name} smashed an obstacle.` });
    } else if (to) {
      tell({ type: action === 'leap' ? 'leapt' : 'moved', who: monster.id, from: monster.at, to });
      monster.at = to;
    }
  }
  collectSlain(turn);
  state.monsters.forEach(recover);
  for (const hero of standing) {
    if (!isStanding(hero)) hero.returnsIn = state.round + PACES[state.difficulty].missedRounds + 1;
  }
  for (const hero of state.heroes) {
    hero.isGuarded = false;
    regenerate(hero);
    coolDown(hero);
    if (terrainAt(state, hero.at) !== 'bush') continue;
    restoreShare(hero, 0, 10);
    coolDown(hero);
  }
  const invader = state.monsters.find(({ at }) => at.y === HOME_ROW);
  if (!invader) return;
  state.outcome = 'lost';
  tell({ type: 'lost', text: `${invader.name} entered your Nexus.` });
}
