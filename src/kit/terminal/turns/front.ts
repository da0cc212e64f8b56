import { isDeepStrictEqual } from 'node:util';
import { type Command, type GameEvent, type View } from '../../../core/game.ts';
import { LIGHT_RED, YELLOW } from '../../../glyphs/palette.ts';
import type { Front } from '../full-screen.ts';
import { Menus } from '../menus.ts';
import { pageOf, type Entry, type Page } from '../page.ts';
import type { Grid } from '../screen/grid.ts';
import { keyBar, tinted, wrap, type Line } from '../screen/text.ts';
import type { TerminalSession } from '../session.ts';
import type { TurnGame } from './turn-game.ts';

/** These take a hint or leave it. Any other key puts it away, and does its usual job. */
const HINT_KEYS = ['h', 'enter', 'space', 'escape', 'backspace'];
const ALIASES: Readonly<Record<string, string>> = { w: 'up', a: 'left', s: 'down', d: 'right' };

/** Enter, pressed again within this time, was meant for the move that it has just made. */
const ECHO_MS = 400;

/** A turn-based game on the full screen. */
export class TurnFront implements Front {
  private view: View;
  private news: readonly string[] = [];
  private refusal?: string;
  /** When Enter last made a move that opened a dialog, or echoed one. */
  private enteredAt = -Infinity;
  private isHinting = false;
  private readonly menus = new Menus({
    dialog: () => this.dialog(),
    leaveDialog: () => this.leaveDialog(),
    escapeWord: () => (this.canClose ? 'back' : 'menu'),
    send: (command) => this.send(command),
    refuse: (reason) => (this.refusal = reason),
  });

  constructor(
    private readonly session: TerminalSession,
    private readonly game: TurnGame,
    private readonly quit: () => void,
  ) {
    this.view = session.run.view();
  }

  press(key: string): void {
    const isEcho = key === 'enter' && performance.now() - this.enteredAt < ECHO_MS;
    this.enteredAt = isEcho ? performance.now() : -Infinity;
    if (isEcho) return;
    this.refusal = undefined;
    if (this.isHinting && !HINT_KEYS.includes(key)) this.menus.close();
    const hint = key === 'h' && !this.menus.hasPages ? this.game.hint?.(this.view) : undefined;
    this.isHinting = hint !== undefined;
    if (hint) {
      this.menus.open(() => ({ title: 'A good move', entries: [hint] }));
    } else if (key === '?') {
      this.menus.close();
      this.menus.open(() => this.game.help());
    } else if (this.menus.isOpen) {
      const shortcut = this.shortcut(key);
      if (shortcut) this.menus.choose(shortcut);
      else this.menus.press(key);
    } else if (key === 'escape') {
      this.menus.open(() => this.pause());
    } else {
      const entries = [...this.game.moves(this.view), ...this.game.sheets(this.view)];
      const entry = entries.find((one) => one.key === key) ?? entries.find((one) => one.key === ALIASES[key]);
      if (entry) this.menus.choose(entry);
      if (key === 'enter' && this.dialog()) this.enteredAt = performance.now();
    }
  }

  draw(grid: Grid): void {
    const { width, height } = grid;
    const { isWatched } = this.session;
    const keys = wrap(
      isWatched ? '' : keyBar([...this.game.keys(this.view), ['?', 'Help'], ['Esc', 'Menu']]),
      width - 2,
    );
    const foot = height - keys.length;
    this.game.draw(grid, { x: 1, y: 0, width: width - 2, height: foot - 1 }, this.view, this.news);
    const trouble = this.refusal ?? this.session.alarm;
    const notice = trouble === undefined ? undefined : tinted(`‼ ${trouble}`, LIGHT_RED);
    if (this.menus.isOpen) {
      this.menus.draw(grid, { x: 0, y: 1, width, height: height - 1 }, notice ?? this.lastNews(), isWatched);
      return;
    }
    if (notice) grid.write(1, foot - 1, notice);
    grid.flow({ x: 1, y: foot, width: width - 2, height: keys.length }, keys);
  }

  follow(events: readonly GameEvent[]): void {
    this.news = this.game.tell(events, this.view);
    this.view = this.session.run.view();
  }

  /** What led to the game's dialog, unless that says so itself. It has no bearing on a page that the player opens. */
  private lastNews(): Line | undefined {
    const news = this.news.at(-1);
    const isWanted = news && !this.menus.hasPages && !this.view.dialog?.lines.includes(news);
    return isWanted ? tinted(news, YELLOW) : undefined;
  }

  private get canClose(): boolean {
    return this.view.dialog?.options.some(({ command }) => command.type === 'close') ?? false;
  }

  /** The ways out. A visited game that is still being played is forfeit only after a question. */
  private get leaving(): Entry[] {
    const quit = { label: 'Save and quit', act: this.quit };
    const { isVisiting, outcome } = this.session.run;
    if (!isVisiting) return outcome === 'playing' ? [quit] : [quit, this.session.another(this.quit)];
    const leave = { label: 'Leave the table', command: { type: 'leave' } };
    if (this.game.ending?.(this.view) ?? this.view.dialog?.options.length === 0) return [leave];
    const stay = { label: 'Stay', act: () => this.menus.close() };
    const question = { title: 'Leave the table?', lines: ['Leaving now forfeits this game.'], entries: [stay, leave] };
    return [quit, { label: leave.label, opens: () => question }];
  }

  private dialog(): Page | undefined {
    const page = this.view.dialog
      ? (this.game.dialog?.(this.view) ?? pageOf(this.view.dialog))
      : this.game.ending?.(this.view);
    return page && !page.entries?.length ? { ...page, entries: this.leaving } : page;
  }

  /** A move that the game's dialog also offers keeps its letter there, such as Outfit in a shop. */
  private shortcut(key: string): Entry | undefined {
    if (this.menus.hasPages || !/^[a-z]$/.test(key)) return undefined;
    const move = this.game.moves(this.view).find((one) => one.key === key)?.command;
    return move && this.dialog()?.entries?.find(({ command }) => isDeepStrictEqual(command, move));
  }

  private leaveDialog(): void {
    if (this.canClose) this.send({ type: 'close' });
    else this.menus.open(() => this.pause());
  }

  private pause(): Page {
    const resume = { label: 'Resume', act: () => this.menus.close() };
    const help = { label: 'How to play', opens: () => this.game.help() };
    return {
      title: this.game.name,
      entries: [resume, help, ...this.game.sheets(this.view), ...this.leaving, ...this.session.extras],
    };
  }

  private send(command: Command): boolean {
    const { run } = this.session;
    const result = run.send(command);
    this.refusal = result.ok ? undefined : result.reason;
    if (!result.ok) return false;
    this.session.save();
    if (command.type === 'leave') return true;
    this.follow(run.tick());
    return true;
  }
}
