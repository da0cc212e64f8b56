// One gesture makes one choice. These listeners run before those of any screen, and swallow what is left of a gesture
// that has had its effect: the release of a tap, the second half of a double click, a key pressed once too often.
import { DIRECTION_KEYS } from '../ui/keys.ts';

/** The same key, or the same spot, pressed again within this time belongs to the same gesture. */
const ECHO_MS = 400;
/** Nobody reads a new screen and picks from it sooner than this, so an earlier press was meant for the last one. */
const GLANCE_MS = 250;
/** How far the second half of a double click or tap lands from the first, in CSS pixels. */
const WANDER = { mouse: 6, finger: 22 };
/** How many echoes may prolong the wait. A new menu outlasts any drumming, but a fight must not wait for long. */
const PATIENCE = { choice: 0, closed: 2, opened: Infinity };

const CONTROL = 'button, a, [role=button], [role=tab], [role=slider]';

interface Press {
  readonly event: PointerEvent;
  readonly control: Element | null;
  /** The screen has changed since it came down. */
  isStale: boolean;
}

/** The last press of a mouse or finger, until its click. */
let press: Press | undefined;
/** What was pressed since the hand last rested. The newest key comes last. */
const burst: { keys: string[]; spot?: PointerEvent; hasChosen: boolean } = { keys: [], hasChosen: false };
/** The keys that are ignored for now, and how many more echoes will prolong that. */
let spent: { readonly keys: readonly string[]; patience: number } | undefined;
/** A screen is too new to have been read. One that the player asked for trusts the first key that moves about in it. */
let unread: { readonly wasAskedFor: boolean; readonly isTurn?: boolean } | undefined;
/** The key that was down when the screen changed. It is ignored until it is pressed anew. */
let heldOver: string | undefined;
let lastKey: string | undefined;
let didClickChoose = false;

/** Invisible covers, over the spot just pressed and over a whole unread screen. What lies under them hears nothing. */
const shields = { spot: document.createElement('div'), screen: document.createElement('div') };

/** Returns a function that starts the countdown to `onEnd`, or starts it over. */
function countdown(milliseconds: number, onEnd: () => void): () => void {
  let timer: number | undefined;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(onEnd, milliseconds);
  };
}

function endWait(): void {
  spent = undefined;
  shields.spot.remove();
}

function endGlance(): void {
  unread = undefined;
  shields.screen.remove();
}

const startWait = countdown(ECHO_MS, endWait);
const startGlance = countdown(GLANCE_MS, endGlance);
const prolongBurst = countdown(ECHO_MS, () => Object.assign(burst, { keys: [], spot: undefined, hasChosen: false }));

function spend(keys: readonly string[], patience: number): void {
  const { spot } = burst;
  const reach = spot?.pointerType === 'mouse' ? WANDER.mouse : WANDER.finger;
  const [left, top, side] = spot ? [spot.clientX - reach, spot.clientY - reach, 2 * reach] : [0, 0, 0];
  shields.spot.style.cssText = `left: ${left}px; top: ${top}px; width: ${side}px; height: ${side}px`;
  document.body.append(shields.spot);
  spent = { keys, patience };
  startWait();
}

/** Says that the gesture under way has made its choice. A press on a screen's control says so by itself. */
export function noteChoice(): void {
  burst.hasChosen = true;
  spend(burst.keys.slice(-1), PATIENCE.choice);
}

/** Says that the click under way only selected something, so that the next may commit to it at once. */
export function noteSelection(): void {
  didClickChoose = false;
  endWait();
}

/** Says that a screen has come or gone, or that all of it now means something else. */
export function noteScreen(change: 'opened' | 'closed'): void {
  if (press) press.isStale = true;
  heldOver = lastKey;
  const keys = burst.keys.filter((code) => code === lastKey || !isNavigation(code));
  if (keys.length > 0 || burst.spot) spend(keys, Math.max(PATIENCE[change], spent?.patience ?? 0));
  if (change === 'closed') {
    endGlance();
    return;
  }
  unread = { wasAskedFor: burst.hasChosen };
  document.body.append(shields.screen);
  startGlance();
}

/** Says that the turn has passed to another hero. Even a direction would now spend it, so all keys wait a glance. */
export function noteTurn(): void {
  heldOver = lastKey;
  unread = { wasAskedFor: false, isTurn: true };
  document.body.append(shields.screen);
  startGlance();
}

/** These keys move about in menus, and choose nothing. */
function isNavigation(code: string): boolean {
  return code in DIRECTION_KEYS || /^(Tab|Escape|Shift.*|Pad[1459])$/.test(code);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function hearEcho(): void {
  if (spent && spent.patience-- > 0) startWait();
}

function onKey(event: KeyboardEvent): void {
  const { code, repeat, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(code)) return;
  const isTyped = target instanceof HTMLInputElement && event.isTrusted && !/^E(nter|scape)$/.test(event.key);
  const isHurried = (repeat && code === heldOver) || spent?.keys.includes(code);
  prolongBurst();
  if (isHurried && !isTyped) {
    if (!repeat && !isNavigation(code)) hearEcho();
    swallow(event);
    return;
  }
  const isDeliberate = isTyped || (isNavigation(code) && (unread?.wasAskedFor ?? burst.hasChosen));
  if (isDeliberate) {
    endWait();
    endGlance();
  } else if (unread && (unread.isTurn || !(code in DIRECTION_KEYS))) {
    swallow(event);
    return;
  }
  Object.assign(burst, {
    // What is typed into a field is no part of the gesture that leaves it.
    keys: isTyped ? [] : [...burst.keys.filter((key) => key !== code), code],
    spot: undefined,
    hasChosen: false,
  });
  lastKey = code;
  if (!repeat) heldOver = undefined;
}

const isShield = (target: EventTarget | null): boolean => target === shields.spot || target === shields.screen;

function onPointerDown(event: PointerEvent): void {
  press = { event, control: (event.target as Element).closest(CONTROL), isStale: isShield(event.target) };
  prolongBurst();
  if (event.target === shields.spot) hearEcho();
  if (!press.isStale) Object.assign(burst, { keys: [], spot: event, hasChosen: false });
}

/** A finger's click comes after it lifts, and goes to whatever is there by then. */
function isStray({ target, detail }: MouseEvent): boolean {
  if (isShield(target)) return true;
  if (!press || detail === 0) return false;
  return press.isStale || (press.control !== null && !press.control.contains(target as Node));
}

/** The system may allow a slow hand more time for a double click than `ECHO_MS`, and then counts the clicks. */
const isRest = (event: MouseEvent): boolean => isStray(event) || (event.detail === 2 && didClickChoose);

function onClick(event: MouseEvent): void {
  const control = (event.target as Element).closest(`:is(.screen, .hud) :is(${CONTROL})`);
  const isIgnored = isRest(event);
  if (event.detail > 0) press = undefined;
  if (isIgnored) {
    swallow(event);
    return;
  }
  didClickChoose = control !== null && !control.hasAttribute('data-repeats');
  prolongBurst();
  if (didClickChoose) noteChoice();
  else burst.hasChosen = true;
}

export function guardGestures(): void {
  shields.spot.className = 'shield';
  shields.screen.className = 'shield whole';
  const options = { capture: true };
  addEventListener('keydown', onKey, options);
  addEventListener('pointerdown', onPointerDown, options);
  // Left alone, it would move the focus.
  addEventListener('mousedown', (event) => isRest(event) && swallow(event), options);
  addEventListener('click', onClick, options);
}
