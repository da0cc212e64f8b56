import { OK, refuse, type Command, type Result } from '../../core/game.ts';
import { TICKS_PER_SECOND, seconds } from '../../core/time.ts';
import type { Order } from '../../games/adventure/engine/commands.ts';
import { hasMap } from '../../games/adventure/engine/hero/attention.ts';
import type { MatchView, SeatView } from '../../games/adventure/engine/modes/match-view.ts';
import type { Gallery } from '../../games/adventure/scene/gallery.ts';
import type { Puppets } from '../../games/adventure/scene/motion.ts';
import type { Shot } from '../../games/adventure/scene/shot.ts';
import type { MenuName } from '../../games/adventure/web/controls.ts';
import { Loop, NO_MAP } from '../../games/adventure/web/loop.ts';
import { bearing } from '../../kit/text/bearing.ts';
import { playSound, type Sound } from '../../kit/web/audio/sound.ts';
import { isScreenOpen } from '../../kit/web/ui/screen.tsx';
import type { Frame } from '../net/frame.ts';
import type { Link } from '../net/link.ts';
import type { Notice } from '../net/messages.ts';
import { Prediction } from '../net/prediction.ts';
import type { Tool } from './modes/face.ts';
import { newsOf, newsOfReturn, type News } from './news.ts';
import { Talk, type Said } from './talk.ts';

const ALARM_TICKS = seconds(2);
const PING_MS = 6000;
const NEWS_MS = 20_000;
const CHIME: Sound = {
  volume: 0.4,
  pitch: 990,
  sustain: 0.02,
  release: 0.25,
  wave: 'triangle',
  jump: 330,
  jumpAt: 0.07,
};

export type Overlay = (shot: Shot, puppets: Puppets, pixel: number) => void;

/** Plays a seat in a room. The server runs the rules, so nothing here ever stands still. */
export class OnlineLoop extends Loop<MatchView> {
  /** The open screen of the room or its mode, such as 'chat'. */
  panel?: string;
  readonly talk = new Talk();
  /** By name: each player's last. `until` is by `performance.now()`. */
  readonly pings = new Map<string, Extract<Notice, { type: 'ping' }> & { readonly until: number }>();
  /** The latest, for a while. The chat keeps it afterwards. */
  news?: News;
  /** By name: the mode that each of the party has gone on to. */
  readonly moved = new Map<string, string>();
  private newsTimer?: ReturnType<typeof setTimeout>;
  /** Each is called for every picture. */
  readonly overlays = new Set<Overlay>();
  private readonly prediction: Prediction;
  private readonly listeners = new Map<number, (result: Result) => void>();
  private stops: (() => void)[] = [];
  private hurtAt = -Infinity;

  constructor(
    gallery: Gallery,
    readonly link: Link,
    onChange: () => void,
  ) {
    super({ gallery }, link.view, onChange);
    this.prediction = new Prediction(gallery.content, link);
  }

  get seat(): SeatView {
    return this.seatOf(this.view.hero.id)!;
  }

  /** Those who chat still see who answers, and those who ping see where. */
  override get isCovered(): boolean {
    return super.isCovered || this.view.mode.phase === 'over' || ![undefined, 'chat', 'ping'].includes(this.panel);
  }

  get isUnderAttack(): boolean {
    return this.view.tick - this.hurtAt < ALARM_TICKS && !this.view.hero.fate;
  }

  seatOf(hero: number | undefined): SeatView | undefined {
    return this.view.mode.seats.find(({ id }) => id === hero);
  }

  override start(canvas: HTMLCanvasElement): void {
    super.start(canvas);
    this.receive(this.link.frame);
    this.stops = [
      this.link.onFrame((frame) => this.receive(frame)),
      this.link.onStatus(this.onChange),
      this.link.onNotice((notice) => this.notice(notice)),
    ];
    const news = newsOfReturn(this.link);
    if (news) this.break(news);
  }

  override stop(): void {
    super.stop();
    clearTimeout(this.newsTimer);
    for (const stop of this.stops) stop();
  }

  open(menu: MenuName | undefined): void {
    if (menu === 'map' && !hasMap(this.gallery.content, this.view.hero)) this.say(NO_MAP, 'bad');
    else {
      if (menu === 'map') this.send({ type: 'map' }, ({ ok }) => ok || this.open(undefined));
      else if (this.menu === 'map') this.send({ type: 'close' }, () => undefined);
      this.menu = menu;
    }
    this.onChange();
  }

  /** Opens a screen of the room or its mode in place of any other, or closes it. */
  show(panel: string | undefined): void {
    this.panel = panel;
    this.open(undefined);
  }

  /** For what happens without the player's doing. It never closes the chat, whose letters would then be orders. */
  interrupt(panel: string | undefined): void {
    if (this.panel !== 'chat') this.show(panel);
  }

  use({ id, command }: Tool): void {
    this.show(command ? undefined : id);
    if (command) this.send(command);
  }

  /** A line that is refused waits in the chat's field. */
  chat(text: string): void {
    this.send({ type: 'chat', text }, (result) => {
      if (result.ok) return;
      this.talk.draft ||= text;
      this.refuse(result.reason);
    });
  }

  unmuted(lines: readonly Said[]): Said[] {
    return lines.filter(({ name }) => !this.link.frame.muted.includes(name));
  }

  /** Takes a command of the adventure, the mode or the room. */
  send(command: Command | (Command & Record<string, unknown>), answered?: (result: Result) => void): void {
    const seq = this.link.send(command);
    if (seq === undefined) this.answer(refuse('There is no connection now.'), answered);
    else if (answered) this.listeners.set(seq, answered);
    this.onChange();
  }

  protected order(order: Order): void {
    this.prediction.press(order);
  }

  protected advance(elapsed: number): void {
    const { prediction, controls, walker } = this;
    // Each press of a ghost counts once.
    if (isScreenOpen() || this.view.hero.fate) {
      controls.release();
      walker.stop();
    }
    const swings = prediction.advance(
      elapsed * TICKS_PER_SECOND,
      (isAnswered) => this.heldOrder() ?? (isAnswered ? walker.next(this.gallery.content, prediction.view) : undefined),
    );
    this.talk.hear([], prediction.view.tick);
    if (prediction.view !== this.view) this.absorb(prediction.view, swings);
    const overlay = (shot: Shot, puppets: Puppets): void => {
      for (const each of this.overlays) each(shot, puppets, this.pixel);
    };
    this.draw(elapsed, { fraction: prediction.fraction, overlay });
  }

  /** What is unchanged keeps its identity from frame to frame. */
  protected override watched(): unknown[] {
    const { mode, dialog, hero, map, tick, zone } = this.view;
    const clock = mode.countdown && Math.ceil((mode.countdown.endsAt - tick) / TICKS_PER_SECOND);
    const own = [hero.bag, hero.purse, hero.worn, !hero.fate, this.isUnderAttack];
    return [...super.watched(), ...own, mode, dialog, map, zone, clock, this.talk.recent, this.link.frame.muted];
  }

  private receive(frame: Frame): void {
    const { view, refusals, chat } = frame;
    const events = this.prediction.absorb(frame);
    this.talk.hear(chat, view.tick);
    if (events.some((event) => event.type === 'hit' && event.actor === view.hero.id)) this.hurtAt = view.tick;
    // A blow folds the map.
    if (this.menu === 'map' && this.view.map && !view.map) this.menu = undefined;
    // A hidden tab draws nothing, and must not play all that it missed on its return.
    this.absorb(this.prediction.view, document.hidden ? events.filter(({ type }) => type === 'told') : events);

    for (const { seq, reason } of refusals) {
      // A ghost's keys are sent in case its mode has a use for them.
      if (this.listeners.has(seq) || !view.hero.fate || isScreenOpen()) this.answer(refuse(reason), this.take(seq));
    }
    for (const seq of this.listeners.keys()) {
      if (!this.link.pending.some((each) => each.seq === seq)) this.answer(OK, this.take(seq));
    }
  }

  private notice(notice: Notice): void {
    const { hero } = this.view;
    if (notice.type === 'moved') this.moved.set(notice.name, notice.mode);
    if (notice.type === 'ping') {
      this.pings.set(notice.name, { ...notice, until: performance.now() + PING_MS });
      if (notice.name !== hero.name) this.say(`${notice.name} pings a place: ${bearing(hero, notice)}.`, 'plain');
    }
    const news = newsOf(notice, this.view.mode.id);
    if (news) this.break(news);
    if (news ?? notice.type === 'ping') playSound(CHIME);
    this.onChange();
  }

  private break(news: News): void {
    this.news = news;
    this.talk.record(news.text);
    clearTimeout(this.newsTimer);
    this.newsTimer = setTimeout(() => {
      this.news = undefined;
      this.onChange();
    }, NEWS_MS);
    this.onChange();
  }

  private take(seq: number): ((result: Result) => void) | undefined {
    const listener = this.listeners.get(seq);
    this.listeners.delete(seq);
    return listener;
  }

  private answer(result: Result, listener?: (result: Result) => void): void {
    if (listener) listener(result);
    else if (!result.ok) this.refuse(result.reason);
  }
}
