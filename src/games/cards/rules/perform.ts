import type { Emit } from '../../../core/game.ts';
import type { Tune, Voice } from './card.ts';
import type { CardsEvent } from './events.ts';
import { SLOTS } from './tune.ts';
import { Turn, type Situation } from './turn.ts';

/** Plays a turn out, and changes nothing. The real turn, its preview and the bots all come through here. */
export function perform(situation: Situation, tune: Tune, emit?: Emit<CardsEvent>): Turn {
  const turn = new Turn(situation, tune, emit);
  open(turn);
  situation.foe.gimmick?.bend(turn);
  for (const slot of SLOTS) {
    turn.slot = slot;
    const voice = tune[slot];
    if (voice) play(turn, voice);
  }
  cadence(turn);
  if (turn.now.foeHealth > 0) answer(turn);
  close(turn);
  return turn;
}

function open(turn: Turn): void {
  const { now, tune } = turn;
  const first = tune[0] ?? tune[1] ?? tune[2];
  const last = now.lastNotes[now.lastNotes.length - 1];
  turn.keptGroove = first !== undefined && (first.note === last || first.legato || now.freeOpening);
  turn.setGroove(now.groove + (turn.keptGroove ? 1 : -turn.perks.grooveLoss));
  turn.openingGroove = now.groove;
  now.freeOpening = false;
  now.cheer = 0;
  now.extraDraw = 0;
}

function play(turn: Turn, voice: Voice): void {
  const { slot, tune, accent } = turn;
  const { note, kind } = voice;
  turn.accent = null;

  // A repeat only ever looks left, so a chain of them ends.
  let played: Voice | undefined = voice;
  let base = 0;
  for (let from = slot; played?.kind.repeats; played = tune[--from]) base += played.power;
  if (!played || slot === turn.silenced) {
    turn.emit?.({ type: 'play', slot, note, voice: kind.type, as: kind.type, sum: null });
    return;
  }

  const { boost, effects, type } = played.kind;
  base += played.power;
  const bonus = bonusFor(turn, played) + (boost?.adds?.(turn) ?? 0) + (accent ?? 0);
  const times =
    (turn.bonus === 'climb' && slot === 2 ? 2 : 1) * (boost?.doubles?.(turn) ? 2 : 1) * (accent === null ? 1 : 2);
  const halved = turn.halved[slot]!;
  const power = Math.floor(((base + bonus) * times) / (halved ? 2 : 1));
  turn.emit?.({ type: 'play', slot, note, voice: kind.type, as: type, sum: { base, bonus, times, halved, power } });
  for (const effect of effects) effect.apply(turn, power);
  for (const effect of voice.extras) effect.apply(turn, power);
}

function bonusFor({ perks, now, bonus, shape, slot, tune, groove, cheer }: Turn, { kind }: Voice): number {
  const ofEcho = bonus === 'echo' && slot !== 1 ? perks.echoBonus : 0;
  const ofTune = shape === null && tune[0] && tune[1] && tune[2] ? perks.shapelessBonus : ofEcho;
  if (kind.type === 'utility') return ofTune;
  return ofTune + groove + cheer + (kind.type === 'attack' ? perks.attackBonus + now.warmth : perks.defenseBonus);
}

function cadence(turn: Turn): void {
  const { perks, bonus, now } = turn;
  turn.emit?.({ type: 'cadence' });
  if (bonus === 'climb' && perks.climbBlock > 0) turn.shield(perks.climbBlock);
  if (bonus === 'fall' && perks.fallDamage > 0) turn.strike(perks.fallDamage);
  if (now.earworm > 0) turn.wound(now.earworm, 'earworm');
}

/** The foe's move. */
function answer(turn: Turn): void {
  const { now } = turn;
  const { damage, hits, pierces, guard, mend, fury, hex, rattles } = turn.situation.intent;
  now.foeBlock = 0;
  if (turn.stunned) return;

  const softened = Math.max(0, damage + turn.extraAttack - now.jest);
  turn.foeDamage = turn.bonus === 'fall' ? Math.floor(softened / 2) : softened;
  for (let hit = 0; hit < hits; hit++) {
    turn.suffer(turn.foeDamage, pierces);
    if (now.health === 0) return;
    if (turn.thorns > 0) turn.wound(turn.thorns, 'thorns');
    if (now.foeHealth === 0) return;
  }

  if (guard > 0) {
    now.foeBlock = guard;
    turn.emit?.({ type: 'block', on: 'foe', amount: guard });
  }
  if (mend > 0) {
    const amount = Math.min(mend, now.foeMaxHealth - now.foeHealth);
    now.foeHealth += amount;
    turn.emit?.({ type: 'heal', on: 'foe', amount });
  }
  now.fury += fury;
  now.extraDraw -= hex;
  if (rattles) now.groove = 0;
  if (fury > 0) turn.tell('foe', `+${fury} Fury`);
  if (hex > 0) turn.tell('bard', 'Hexed');
  if (rattles) turn.tell('bard', 'Groove lost');
}

function close({ now, tune, shape, keepsBlock }: Turn): void {
  now.turn++;
  if (!keepsBlock) now.block = 0;
  now.jest = now.jestNext;
  now.jestNext = 0;
  now.lastShape = shape;
  now.lastNotes = [];
  for (const voice of tune) if (voice) now.lastNotes.push(voice.note);
}
