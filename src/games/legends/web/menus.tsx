import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { KeepReplay } from '../../../kit/web/shell/keep-replay.tsx';
import { Message } from '../../../kit/web/shell/message.tsx';
import { SettingsScreen } from '../../../kit/web/shell/settings-screen.tsx';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { isStanding } from '../rules/hero.ts';
import { TOMBSTONE, heroLook, type Look } from '../scene/figures.ts';
import { Numbered } from './advisor.tsx';
import { Figure } from './portraits.tsx';
import type { Match } from './use-match.ts';

/** A report leaves the last blow in sight for this long. */
const LAST_BLOW_MS = 400;

interface PauseProps {
  readonly match: Match;
  readonly onInstructions: () => void;
  readonly onBack: () => void;
  readonly onExit: () => void;
  readonly onQuit: () => void;
}

export function PauseMenu({ match, onInstructions, onBack, onExit, onQuit }: PauseProps): VNode {
  const [page, setPage] = useState<'settings' | 'forfeit'>();
  const { isVisiting } = match.session.run;
  const toMenu = (): void => setPage(undefined);
  if (page === 'settings') return <SettingsScreen onBack={toMenu} />;
  if (page === 'forfeit') {
    return (
      <Message title="Leave the table?" text="Leaving now forfeits this game." onBack={toMenu}>
        <Choice onChoose={onBack}>Keep playing</Choice>
        <Choice onChoose={onExit}>Forfeit, and go back to the tavern</Choice>
      </Message>
    );
  }
  return (
    <Screen label="Menu" class="legends-menu" onBack={onBack}>
      <Panel title="Menu">
        <div class="scrolls">
          <Choice onChoose={onBack}>Resume</Choice>
          <Choice onChoose={onInstructions}>How to play</Choice>
          <Choice onChoose={() => setPage('settings')}>Settings</Choice>
          <Choice onChoose={() => match.session.export()}>Export a save</Choice>
          <Choice onChoose={onQuit}>Save and quit</Choice>
          {isVisiting && (
            <Choice onChoose={() => setPage('forfeit')} detail="Go back to the tavern, with no prize.">
              Forfeit
            </Choice>
          )}
        </div>
      </Panel>
    </Screen>
  );
}

interface ReportProps {
  readonly match: Match;
  /** What the party has come upon. */
  readonly picture?: Look;
  readonly onExit: () => void;
}

/** The end of a battle, a match or the whole run, or a choice on the road. */
export function Report({ match, picture, onExit }: ReportProps): VNode {
  const { heroes, outcome, dialog } = match.view;
  const { title, lines, options } = dialog!;
  const [isShown, setShown] = useState(!match.playback.isBusy);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), 1000 * match.playback.secondsLeft + LAST_BLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  // Until then an empty screen takes the presses that were meant for the fight.
  if (!isShown) return <Screen label={title} page="last blow" />;
  return (
    <Screen label={title} class="legends-report">
      <Panel title={title} class={outcome === 'lost' ? 'lost' : 'won'}>
        <div class="party">
          {picture && <Figure look={picture} scale={2} />}
          {heroes.map((hero) => (
            <Figure
              key={hero.id}
              look={{ ...heroLook(hero), ...(!isStanding(hero) && { sprite: TOMBSTONE }) }}
              scale={picture ? 2 : 3}
            />
          ))}
        </div>
        <div class="lines scrolls" role="alert">
          {lines.map((line, at) => (
            <p key={at} class={at === 0 ? 'large' : ''}>
              <Numbered text={line} />
            </p>
          ))}
        </div>
        <hr class="rule" />
        <div class={options.length > 1 ? 'choices scrolls' : ''}>
          {options.map(({ label, command, disabled }) => {
            const [name, detail] = label.split(': ');
            return (
              <Choice
                key={label}
                detail={detail && <Numbered text={detail} />}
                disabled={disabled}
                onChoose={() => match.send({ ...command })}
                after={options.length === 1 && <Key cap="Enter" />}
              >
                {name}
              </Choice>
            );
          })}
          {(options.length === 0 || (outcome === 'won' && !picture)) && (
            <>
              {' '}
              <Choice onChoose={onExit}>Back to the {match.session.run.isVisiting ? 'tavern' : 'title'}</Choice>
              <KeepReplay session={match.session} />
            </>
          )}
        </div>
      </Panel>
    </Screen>
  );
}
