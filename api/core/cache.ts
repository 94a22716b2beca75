import { LRUCache } from 'lru-cache';
import type { App } from './types.ts';

/** A bounded cache for each open application, whose entries last `ttl` milliseconds. */
export function cachePerApp<Value extends NonNullable<unknown>>(limits: {
  max: number;
  ttl: number;
}): (app: App) => LRUCache<string, Value> {
  const caches = new WeakMap<App, LRUCache<string, Value>>();
  return (app) => {
    const cache = caches.get(app) ?? new LRUCache<string, Value>(limits);
    caches.set(app, cache);
    return cache;
  };
}
