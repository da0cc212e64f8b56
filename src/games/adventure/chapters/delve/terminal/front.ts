import { GREY, WHITE, YELLOW } from '../../../../../glyphs/palette.ts';
import type { Page } from '../../../../../kit/terminal/page.ts';
import type { Line } from '../../../../../kit/terminal/screen/text.ts';
import type { TerminalSession } from '../../../../../kit/terminal/session.ts';
import type { Content } from '../../../engine/content/content.ts';
import type { Gallery } from '../../../scene/gallery.ts';
import { AdventureFront } from '../../../terminal/front.ts';
import { letterPage } from '../../../terminal/letter-pages.ts';
import { isVerdictDue, type DelveView } from '../game.ts';
import { account, headline, scoreRows } from '../text/verdict.ts';
import '../art/art.ts';

function verdictPage(content: Content, view: DelveView, quit: () => void): Page {
  const { verdict, score } = view.delve;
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
    ],
    entries: [
      { label: 'Quit', act: quit },
      { label: 'Your letters', opens: () => letterPage(content, () => view) },
    ],
  };
}

/** The adventure's screen, with letters in place of quests and crafts, and a verdict in place of a ghost. */
export class DelveFront extends AdventureFront {
  declare protected view: DelveView;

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
    return isVerdictDue(this.view) ? verdictPage(this.gallery.content, this.view, this.quit) : undefined;
  }
}
