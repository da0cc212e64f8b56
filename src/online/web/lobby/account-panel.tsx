import type { VNode } from 'preact';
import { firstGear } from '../../../games/adventure/web/first-gear.ts';
import { useGallery } from '../../../games/adventure/web/use-gallery.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { ONLINE_LIMITS } from '../../net/messages.ts';
import type { Visit } from '../visit.ts';
import type { AccountPage } from './account-screens.tsx';

const FIGURE = { x: -7, y: -11, width: 32, height: 28 };

function Figure({ heroClass, scale }: { readonly heroClass: string; readonly scale: number }): VNode {
  const gallery = useGallery();
  return <Icon sprite={gallery.hero(heroClass, firstGear(gallery.content, heroClass))} scale={scale} box={FIGURE} />;
}

export interface AccountProps {
  readonly visit: Visit;
  readonly onOpen: (page: AccountPage) => void;
}

/** Who is playing, and with which character. */
export function AccountPanel({ visit, onOpen }: AccountProps): VNode {
  const { content } = useGallery();
  const { profile, character } = visit;
  const button = (page: AccountPage, text: string): VNode => (
    <Button class="focusable chip" onChoose={() => onOpen(page)}>
      {text}
    </Button>
  );
  const { takesGuests, takesRegistrations } = visit.lobby!;
  if (!profile || profile.isGuest) {
    const asGuest = takesGuests ? 'A guest plays a Scout at once.' : 'This server is for members.';
    const asMember = takesRegistrations
      ? 'Register to trade, build a house and play any class. You keep your Scout.'
      : 'It takes no new accounts.';
    return (
      <Panel title={profile?.name ?? 'Guest'} aside={character && `Level ${character.level} Scout`}>
        <div class="row">
          <Figure heroClass="scout" scale={3} />
          <p class="dim">
            {asGuest} {asMember}
          </p>
        </div>
        <div class="row wraps">
          {takesRegistrations && button('register', 'Register')}
          {button('sign-in', 'Sign in')}
          {profile && button('account', 'Account')}
        </div>
      </Panel>
    );
  }
  const signOut = (): void =>
    void visit
      .account('Signing out', (server) => server.signOut().then(() => undefined))
      .then((error) => visit.report(error));
  return (
    <Panel title={profile.name}>
      <div class="characters">
        {profile.characters.map(({ id, level, class: heroClass }) => {
          const { name } = content.classes.get(heroClass);
          const isChosen = id === character?.id;
          return (
            <Button
              key={id}
              class="focusable character"
              isSelected={isChosen}
              label={`Level ${level} ${name}${isChosen ? ', chosen' : ''}`}
              onChoose={() => visit.choose(id)}
            >
              <Figure heroClass={heroClass} scale={2} />
              <span>{name}</span>
              <span class="dim">{`${isChosen ? '►' : ''}Lv${level}`}</span>
            </Button>
          );
        })}
        {profile.characters.length < ONLINE_LIMITS.characters && (
          <Button class="focusable character" label="New character" onChoose={() => onOpen('new')}>
            <span class="plus">+</span>
            <span>New</span>
          </Button>
        )}
      </div>
      <div class="row wraps">
        <Button class="focusable chip" onChoose={signOut}>
          Sign out
        </Button>
        {button('account', 'Account')}
        {character && button('delete', `Delete the ${content.classes.get(character.class).name}`)}
      </div>
    </Panel>
  );
}
