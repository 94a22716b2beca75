// The application, opened again and again in one process, on a database that stays open.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { App, Settings } from 'makhbar/api';
import type { Engine } from '../../api/core/database/connect.ts';
import { explain } from '../explain.ts';
import { fillIfEmpty, noticesOf } from '../serve.ts';
import { type Product, loadProduct, openWorkspace } from '../workspace.ts';

/** A request that takes longer is not waited for. */
const DRAIN_MS = 5000;

export class LiveApp {
  /** Why the application is not running. */
  failure?: string;
  /** The database. Closing this does nothing, so that any work may borrow it. */
  private readonly engine: Engine;
  private product?: Product;
  private running?: { app: App; server: FastifyInstance };
  /** The last server that ran. It still knows its routes while the application is stopped. */
  private router?: Pick<FastifyInstance, 'findRoute'>;
  private pause?: { over: Promise<void>; end(): void };
  private readonly requests = new Set<Promise<unknown>>();

  constructor(
    private readonly root: string,
    engine: Engine,
    private readonly settings: Partial<Settings>,
  ) {
    this.engine = { ...engine, close: () => Promise.resolve() };
  }

  /** Whether the API or a feature's own page is asked for. The rest is the interface's. */
  serves({ method = 'GET', url = '' }: IncomingMessage): boolean {
    return url.startsWith('/api/') || Boolean(this.router?.findRoute({ method, url }));
  }

  /** Answers a call of the API. One that comes during a reload waits for its end. */
  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    while (this.pause) await this.pause.over;
    if (response.closed) return;
    if (!this.running) {
      response.writeHead(503, { 'content-type': 'application/json' });
      return void response.end(JSON.stringify({ code: 'unavailable', message: this.failure }));
    }
    const answered = new Promise((resolve) => response.once('close', resolve));
    this.requests.add(answered);
    this.running.server.routing(request, response);
    await answered;
    this.requests.delete(answered);
  }

  /** Stops the application, and gives its database to the caller until `resume`. */
  async stop(): Promise<Engine> {
    if (!this.pause) {
      let end = (): void => undefined;
      const over = new Promise<void>((resolve) => (end = resolve));
      this.pause = { over, end };
    }
    await Promise.race([Promise.all(this.requests), setTimeout(DRAIN_MS, null, { ref: false })]);
    const { running } = this;
    this.running = undefined;
    await running?.server.close();
    await running?.app.close();
    return this.engine;
  }

  /** The code on disk has changed. */
  forgetCode(): void {
    this.product = undefined;
  }

  async load(): Promise<Product> {
    return (this.product ??= await loadProduct({}, this.root));
  }

  /** Migrates and starts, if it was stopped. It keeps a failure to tell whoever calls. */
  async resume(): Promise<void> {
    const { pause } = this;
    if (!pause) return;
    try {
      this.running = await this.open(await this.load());
      this.router = this.running.server;
      this.failure = undefined;
    } catch (error) {
      this.failure = explain(error) ?? String(error);
      console.error(explain(error) ?? error);
    } finally {
      this.pause = undefined;
      pause.end();
    }
  }

  async notices(): Promise<string[]> {
    return this.running ? noticesOf(await this.load(), this.running.app) : [];
  }

  private async open(product: Product): Promise<{ app: App; server: FastifyInstance }> {
    const app = await openWorkspace(product, this.settings, this.engine);
    try {
      if (this.engine.kind === 'embedded') await fillIfEmpty(product, app);
      const server = await product.core.buildServer(app);
      await app.jobs.work();
      return { app, server };
    } catch (error) {
      await app.close();
      throw error;
    }
  }
}
