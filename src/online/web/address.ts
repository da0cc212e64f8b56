// While a player is in a room, the page's address is its invitation, so a reload comes back to it.

export function inviteTo(room: string): string {
  return new URL(`?room=${encodeURIComponent(room)}`, location.href).href;
}

export function invitedRoom(): string | undefined {
  return new URLSearchParams(location.search).get('room') ?? undefined;
}

export function showAddress(room?: string): void {
  history.replaceState(null, '', room === undefined ? '?online' : inviteTo(room));
}
