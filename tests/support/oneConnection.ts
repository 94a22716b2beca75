import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 30_000;
const enclosing = new AsyncLocalStorage<Promise<void>>();

/**
 * The embedded database has one connection, so a transaction that waits for a query outside itself
 * never ends there. This makes a server's pool behave alike, so that one run finds the fault for
 * both engines. Separate requests still run side by side.
 */
export function forbidSecondConnection(db) {
  const transaction = db.transaction.bind(db);
  db.transaction = (work) =>
    transaction((inner) => {
      let end;
      const ended = new Promise<void>((resolve) => (end = resolve));
      return enclosing.run(ended, async () => work(inner)).finally(end);
    });

  for (const method of ['rows', 'executeSql', 'transaction']) {
    const send = db[method].bind(db);
    db[method] = async (...parts) => {
      const ended = isProgressReport(parts[0]) ? undefined : enclosing.getStore();
      const isStuck =
        ended && (await Promise.race([ended, setTimeout(PATIENCE_MS, true, { ref: false })]));
      if (isStuck) throw new Error('A transaction waits for a second connection.');
      return send(...parts);
    };
  }
}

/** Lets a test play another request in the middle of a transaction. */
export function asAnotherRequest(work) {
  return enclosing.run(undefined, work);
}

/** A large import makes these on a server alone, since they need a second connection. */
function isProgressReport(query) {
  return query.compile?.().text.includes('update import_run') ?? false;
}
