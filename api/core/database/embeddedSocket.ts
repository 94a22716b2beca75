import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';

/** AuthenticationOk, then ReadyForQuery. */
const GREETING = Buffer.from('520000000800000000' + '5a0000000549', 'hex');
const [QUERY, SYNC, FLUSH, TERMINATE] = Buffer.from('QSHX');

/** Lets the `pg` driver talk to PGlite as to a server. It writes one whole message at a time. */
export class EmbeddedSocket extends Duplex {
  private started = false;
  private batch: Buffer[] = [];

  constructor(private readonly pglite: PGlite) {
    super();
  }

  connect(): void {
    // Every connection is the same session, so the last one's statements and locks must go.
    this.pglite.exec('discard all').then(
      () => this.emit('connect'),
      (error: Error) => this.destroy(error),
    );
  }

  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _write(message: Buffer, _encoding: string, done: (error?: Error) => void): void {
    this.receive(message).then(() => done(), done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  private async receive(message: Buffer): Promise<void> {
    const [kind] = message;
    if (!this.started) {
      this.started = true;
      this.push(GREETING);
    } else if (kind !== TERMINATE) {
      this.batch.push(message);
    }
    if (kind !== QUERY && kind !== SYNC && kind !== FLUSH) return;
    const reply = await this.pglite.execProtocolRaw(Buffer.concat(this.batch.splice(0)));
    const copy = Buffer.from(reply);
    // Replying from the event loop lets other requests in between two statements.
    if (copy.length > 0) setImmediate(() => this.push(copy));
  }
}
