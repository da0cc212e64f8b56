import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { closeCodeOf } from '../net/faults.ts';
import { CHANNEL, ONLINE_LIMITS } from '../net/messages.ts';
import { Allowance } from './allowance.ts';

function isExpected(bytes: Buffer): boolean {
  if (bytes.length === 1) return bytes[0] === Protocol.JOIN_ROOM || bytes[0] === Protocol.LEAVE_ROOM;
  return bytes[0] === Protocol.ROOM_DATA_BYTES && bytes[1] === CHANNEL;
}

/** Colyseus decodes whatever arrives, at any rate. This lets through only the three kinds of message that our client sends. */
export class ScreenedSocket extends WebSocket {
  private readonly allowance = new Allowance(2 * ONLINE_LIMITS.messagesPerSecond, ONLINE_LIMITS.messagesPerSecond);

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...details);
    if (this.readyState !== WebSocket.OPEN) return false;
    const isInTime = this.allowance.take();
    if (isInTime && (event !== 'message' || isExpected(details[0] as Buffer))) return super.emit(event, ...details);
    this.close(closeCodeOf(isInTime ? 'invalid' : 'too-fast'));
    // One that ignores the close must not go on being read.
    setTimeout(() => this.terminate(), 1000).unref();
    return false;
  }
}
