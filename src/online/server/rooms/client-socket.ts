import { ClientState, type Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { closeCodeOf, type Fault } from '../../net/faults.ts';
import { CHANNEL, NOTICES, type Notice } from '../../net/messages.ts';
import type { Socket } from './player.ts';

/** A client of Colyseus, as a player's socket. */
export class ClientSocket implements Socket {
  private readonly raw: WebSocket;

  constructor(private readonly client: Client) {
    this.raw = client.ref as unknown as WebSocket;
  }

  get isOpen(): boolean {
    return this.client.state === ClientState.JOINED && this.raw.readyState === this.raw.OPEN;
  }

  get backlog(): number {
    return this.raw.bufferedAmount;
  }

  send(bytes: Uint8Array): void {
    this.client.sendBytes(CHANNEL, bytes);
  }

  tell(notice: Notice): void {
    this.client.send(NOTICES, notice);
  }

  close(fault: Fault): void {
    this.client.leave(closeCodeOf(fault));
  }
}
