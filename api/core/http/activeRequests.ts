import type { FastifyReply } from 'fastify';
import { fill } from 'makhbar/model';
import { AppError } from '../errors.ts';
import type { Settings } from '../settings.ts';
import { texts } from './texts.ts';

/** Less than this is no progress: a byte now and then must not keep a place. */
const PROGRESS_BYTES = 1024;
/** When every place is taken, a sender that has been silent this long gives its own up. */
const CROWDED_SECONDS = 3;

interface Progress {
  bytes: number;
  at: number;
}

/** A limited number of places, which a client that has stalled does not keep. */
export class ActiveRequests {
  private readonly places = new Map<FastifyReply, Progress>();

  constructor(private readonly settings: Settings) {}

  get size(): number {
    return this.places.size;
  }

  /** Gives the request a place until its reply ends, if there is one. */
  admit(reply: FastifyReply): boolean {
    if (this.size >= this.settings.maxRequests) return false;
    this.places.set(reply, { bytes: reply.request.socket.bytesRead, at: performance.now() });
    reply.raw.once('close', () => this.places.delete(reply));
    return true;
  }

  dropStalled(): void {
    const { maxRequests, stallSeconds } = this.settings;
    const patience =
      this.size < maxRequests ? stallSeconds : Math.min(CROWDED_SECONDS, stallSeconds);
    const now = performance.now();
    for (const [reply, last] of this.places) {
      const { socket } = reply.request;
      // Node itself knows whether a reply that waits to be sent is moving.
      if (socket.writableLength > 0 && !socket.timeout) socket.setTimeout(stallSeconds * 1000);
      if (!awaitsBody(reply) || socket.bytesRead >= last.bytes + PROGRESS_BYTES)
        Object.assign(last, { bytes: socket.bytesRead, at: now });
      else if (now - last.at >= patience * 1000) giveUp(reply);
    }
  }
}

/** The server has read all that came, and wants more. Its own delays are not the client's. */
function awaitsBody({ sent, request: { raw } }: FastifyReply): boolean {
  return !sent && raw.complete === false && raw.readableFlowing === true;
}

/** Whatever reads the body fails with this error, and answers with it. */
function giveUp(reply: FastifyReply): void {
  const { raw } = reply.header('connection', 'close').request;
  const error = new AppError(408, 'stalled', fill(texts.stalled));
  if (raw.listenerCount('error') > 0) raw.emit('error', error);
  else raw.destroy();
}
