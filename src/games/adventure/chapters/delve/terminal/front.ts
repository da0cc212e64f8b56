import { GREY, LIGHT_GREEN, WHITE, YELLOW } from '../../../../../glyphs/palette.ts';
import { type Entry, type Page } from '../../../../../kit/terminal/page.ts';
import { tinted, type Line } from '../../../../../kit/terminal/screen/text.ts';
import type { TerminalSession } from '../../../../../kit/terminal/session.ts';
import type { Content } from '../../../engine/content/content.ts';
import type { Gallery } from '../../../scene/gallery.ts';
import { AdventureFront } from '../../../terminal/front.ts';
import { letterPage } from '../../../terminal/letter-pages.ts';
import type { Exploit } from '../feats.ts';
import { isVerdictDue, type DelveView } from '../game.ts';
import { newsOf } from '../text/outfitting.ts';
import { account, exploitOf, headline, scoreRows } from '../text/verdict.ts';
import { pastRunsIn } from './past-runs.ts';
import '../art/art.ts';

function verdictPage(content: Content, view: DelveView, earlier: readonly Exploit[], ways: readonly Entry[]): Page {
  const { verdict, score } = view.delve;
  const { unlocked, nearest } = newsOf(earlier, exploitOf(view));
  const row = (name: string, reckoning: string, points: string, colour = WHITE): Line => [
    [name.padEnd(24), colour],
    [reckoning.padStart(12), GREY],
    [points.padStart(8), colour],
  ];
  return {
    title: headline(verdict!.cause),
    lines: [
      `${account(content, view)}, seed ${verdict!.seed.replace(/\p{Cc}/gu, '?')}`,
      ...scoreRows(view).map((parts) => row(...parts)),
      row('Score', '', String(score.total), YELLOW),
      ...(unlocked ? [tinted(unlocked, LIGHT_GREEN)] : []),
      ...(nearest ? [nearest] : []),
    ],
    entries: [...ways, { label: 'Your letters', opens: () => letterPage(content, () => view) }],
  };
}

/** The adventure's screen, with letters in place of quests and crafts, and a verdict in place of a ghost. */
export class DelveFront extends AdventureFront {
  declare protected view: DelveView;
  private earlier?: readonly Exploit[];

  constructor(gallery: Gallery, session: TerminalSession, quit: () => void) {
    super(gallery, session, quit);
    this.menuKeys = [['K', 'Letters']];
    for (const key of 'cjm') this.pages[key] = this.pages.k!;
  }

  protected override sideLines(): Line[] {
    return [[[`Score ${this.view.delve.score.total}`, YELLOW]]];
  }

  protected override dialog(): Page | undefined {
    if (!this.view.delve.verdict) return super.dialog();
    if (!isVerdictDue(this.view)) return undefined;
    // A replay has no file, and no history to be held against.
    this.earlier ??= this.session.file ? pastRunsIn(this.session.folder, this.session.file.path) : [];
    const ways = [{ label: 'Quit', act: this.quit }, this.session.another(this.quit)];
    return verdictPage(this.gallery.content, this.view, this.earlier, ways);
  }
}
