import type { Emit } from '../../../core/game.ts';
import type { Tune, Voice } from './card.ts';
import type { CardsEvent } from './events.ts';
import { SLOTS, possibleShapes } from './tune.ts';
import { Turn, type Situation } from './turn.ts';

/** Plays a turn out, and changes nothing. The real turn, its preview and the bots all come through here. */
export function perform(situation: Situation, tune: Tune, emit?: Emit<CardsEvent>): Turn {
  const turn = new Turn(situation, tune, emit);
  open(turn);
  for (const slot of SLOTS) {
    turn.slot = slot;
    const voice = tune[slot];
    if (voice) for (let left = turn.plays[slot]!; left > 0; left--) play(turn, voice);
  }
  cadence(turn);
  if (turn.now.foeHealth > 0) answer(turn);
  close(turn);
  return turn;
}

/** Settles the tune's shape, then its Groove, then the foe's rule, and then what the band adds. */
function open(turn: Turn): void {
  const { now, tune, situation } = turn;
  const { band } = situation;
  if (turn.rests === 0 && tune.some((voice) => voice!.kind.wild)) {
    for (const shape of possibleShapes(tune)) turn.countAs(shape);
  }
  const first = tune[0] ?? tune[1] ?? tune[2];
  const last = now.lastNotes[now.lastNotes.length - 1];
  turn.keptGroove = first !== undefined && (first.note === last || first.legato || now.freeOpening);
  for (turn.seat = 0; turn.seat < band.length; turn.seat++) band[turn.seat]!.musician.hears?.(turn);

  turn.setGroove(now.groove + (turn.keptGroove ? 1 : -Math.max(0, turn.perks.grooveLoss)));
  turn.openingGroove = now.groove;
  now.freeOpening = false;
  now.cheer = 0;
  now.extraDraw = 0;
  now.ringing = 0;
  situation.foe.gimmick?.bend?.(turn);
  for (turn.seat = 0; turn.seat < band.length; turn.seat++) {
    const { musician, tally } = band[turn.seat]!;
    musician.opens?.(turn, tally + Number(musician.growth?.on(turn) ?? false));
  }
  turn.openingHype = turn.hype;
}

function play(turn: Turn, voice: Voice): void {
  const { slot, tune, accent } = turn;
  const { note, kind } = voice;
  turn.accent = null;

  // A repeat only ever looks left, so a chain of them ends.
  let played: Voice | undefined = voice;
  let base = 0;
  for (let from = slot; played?.kind.repeats; played = from > 0 ? tune[--from] : undefined) base += played.power;
  if (!played || slot === turn.silenced) {
    turn.emit?.({ type: 'play', slot, note, voice: kind.type, as: kind.type, sum: null });
    return;
  }

  const { boost, effects, type } = played.kind;
  base += played.power;
  const bonus = bonusFor(turn, played) + (boost?.adds?.(turn) ?? 0) + (accent ?? 0) + turn.added[slot]!;
  const doublings = Number(slot === 2 && turn.pays('climb')) + Number(boost?.doubles?.(turn) ?? false);
  const times = turn.times[slot]! << (doublings + Number(accent !== null));
  const halved = turn.halved[slot]!;
  const power = Math.max(0, Math.floor(((base + bonus) * times) / (halved ? 2 : 1)));
  turn.emit?.({ type: 'play', slot, note, voice: kind.type, as: type, sum: { base, bonus, times, halved, power } });
  for (const effect of effects) effect.apply(turn, power);
  for (const effect of voice.extras) effect.apply(turn, power);
}

function bonusFor(turn: Turn, { kind }: Voice): number {
  const { perks, now, shape, slot, rests, groove, cheer } = turn;
  const ofEcho = slot !== 1 && turn.pays('echo') ? perks.echoBonus : 0;
  const ofTune = shape === null && rests === 0 ? perks.shapelessBonus : ofEcho;
  if (kind.type === 'utility') return ofTune;
  const ofType = kind.type === 'attack' ? perks.attackBonus + now.warmth : perks.defenseBonus + now.poise;
  return ofTune + groove + cheer + ofType;
}

function cadence(turn: Turn): void {
  const { perks, now } = turn;
  const { band, standing } = turn.situation;
  turn.emit?.({ type: 'cadence' });
  turn.cardHits = turn.hits;
  if (standing.ringing > 0) turn.strike(standing.ringing);
  if (perks.climbBlock > 0 && turn.pays('climb')) turn.shield(perks.climbBlock);
  if (perks.fallDamage > 0 && turn.pays('fall')) turn.strike(perks.fallDamage);
  if (turn.shape) now.extraDraw += perks.shapeDraw;
  now.earworm += now.spread;
  for (turn.seat = 0; turn.seat < band.length; turn.seat++) band[turn.seat]!.musician.ends?.(turn);
  for (let left = now.earworm > 0 ? turn.stings : 0; left > 0; left--) turn.wound(now.earworm, 'earworm');
}

/** The foe's move. */
function answer(turn: Turn): void {
  const { now } = turn;
  const { foe, intent } = turn.situation;
  const { damage, hits, guard, mend, fury, hex, rattles } = intent;
  now.foeBlock = 0;
  if (turn.stunned) return;

  foe.gimmick?.reacts?.(turn);
  // What a foe's rule adds is shared among its hits, as Fury is.
  const softened = Math.max(0, damage + Math.trunc(turn.extraAttack / Math.max(1, hits)) - now.jest);
  turn.foeDamage = turn.pays('fall') ? Math.floor(softened / 2) : softened;
  for (let hit = 0; hit < hits; hit++) {
    turn.suffer(turn.foeDamage);
    if (now.health === 0) return;
    if (turn.thorns > 0) turn.wound(turn.thorns, 'thorns');
    if (now.foeHealth === 0) return;
  }
  if (turn.interrupted) return;

  if (guard > 0) {
    now.foeBlock = guard;
    turn.emit?.({ type: 'block', on: 'foe', amount: guard });
  }
  if (mend > 0) turn.healFoe(mend);
  now.fury += fury;
  now.extraDraw -= hex;
  if (rattles) now.groove = 0;
  if (fury > 0) turn.tell('foe', `+${fury} Fury`);
  if (hex > 0) turn.tell('bard', 'Hexed');
  if (rattles) turn.tell('bard', 'Groove lost');
}

function close(turn: Turn): void {
  const { now } = turn;
  now.turn++;
  now.block = Math.floor(now.block * turn.blockKept) + turn.nextBlock;
  now.jest = now.jestNext;
  now.jestNext = 0;
  now.lastShape = turn.shape;
  now.lastNotes = turn.notes;
}
