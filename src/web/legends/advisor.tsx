import type { ComponentChildren, VNode } from 'preact';
import { Key } from '../ui/key.tsx';
import { showPercent } from '../../legends/combat.ts';
import type { Monster } from '../../legends/monster.ts';
import type { LegendsView, Preview } from '../../legends/state.ts';
import { monsterLook } from '../../scenes/legends/figures.ts';
import { describeCommand } from '../../words/legends/orders.ts';
import { describeIntent } from '../../words/legends/units.ts';
import { Figure } from './portraits.tsx';
import type { Match } from './use-match.ts';

const LONGEST_LARGE_NAME = 12;

/** Numbers stand out from the words around them. */
export function Numbered({ text }: { readonly text: string }): VNode {
  return (
    <>{text.split(/(\+?\d+(?:\.\d+)?%?)/).map((part, at) => (at % 2 ? <span class="strong">{part}</span> : part))}</>
  );
}

function Foe({ view, monster, preview }: { view: LegendsView; monster: Monster; preview?: Preview }): VNode {
  const most = Math.max(...view.previews.map(({ target, damage }) => (target === monster.id ? damage : 0)));
  const better = preview && !preview.spell && most > preview.damage ? `, or ${most} by spell` : '';
  const blow = preview
    ? `You deal ${preview.damage}${better} (${showPercent(preview.dodge)} miss).`
    : `Level ${monster.level} ${monster.family}.`;
  return (
    <>
      <Figure look={monsterLook(monster)} />
      <div>
        <p class="legends-line large">
          <span class={`bad legends-clip ${monster.name.length > LONGEST_LARGE_NAME ? 'small' : ''}`}>
            {monster.name}
          </span>
          <span>
            <span class="bad">♥</span>
            {monster.hp}
            {preview && <span class="strong">→{Math.max(0, monster.hp - preview.damage)}</span>}
          </span>
        </p>
        <p class="dim">
          <Numbered text={`${blow} ${describeIntent(view, monster.id)}`} />
        </p>
      </div>
    </>
  );
}

/** A refusal or a hint, if there is one to show. */
export function noticeOf({ view, refusal, hint, takeHint }: Match): VNode | undefined {
  if (refusal) return <p class="bad">‼ {refusal}</p>;
  return (
    hint && (
      <p class="legends-hint">
        <span class="note">Hint: {describeCommand(view, hint)}.</span>
        <button type="button" onClick={takeHint}>
          <Key cap="H" /> Do it
        </button>
      </p>
    )
  );
}

interface AdvisorProps {
  readonly match: Match;
  readonly monster?: Monster;
  readonly preview?: Preview;
  /** What to say when no monster is in question. */
  readonly children: ComponentChildren;
}

/** The box that says what a blow would do, why something cannot be done, or what to try next. */
export function Advisor({ match, monster, preview, children }: AdvisorProps): VNode {
  const notice = noticeOf(match);
  return (
    <div class={`legends-advisor ${monster && !notice ? 'foe' : ''}`} role="status">
      {notice ?? (monster ? <Foe view={match.view} monster={monster} preview={preview} /> : <p>{children}</p>)}
    </div>
  );
}

/** The newest line is at the bottom, and older ones slide out of the top. */
export function Log({ lines }: { readonly lines: readonly string[] }): VNode {
  return (
    <div class="legends-log" role="log" aria-live="off" aria-label="Log">
      <ol>
        {lines.toReversed().map((line, age) => (
          <li key={age} class={age === 0 ? '' : 'dim'}>
            <Numbered text={line} />
          </li>
        ))}
      </ol>
    </div>
  );
}
