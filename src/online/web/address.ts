// While a player is in a room, the page's address is its invitation, so a reload comes back to it.

/** `site` is where friends open the page, if not where this player has. */
export function inviteTo(room: string, site = location.href): string {
  return new URL(`?room=${encodeURIComponent(room)}`, site).href;
}

/** Whether an address leads each machine to itself, and so no friend to this one. */
export function isLoopback(address: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(new URL(address).hostname);
}

/** The room that the page's address invites to, or the join code that it carries. */
export function inAddress(name: 'room' | 'code'): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

export function showAddress(room?: string): void {
  history.replaceState(null, '', room === undefined ? '?online' : inviteTo(room));
}
