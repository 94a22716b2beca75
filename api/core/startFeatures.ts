import { systemContext } from './context.ts';
import type { App } from './types.ts';

/** Runs each feature's `onStart`, before the process takes its first request or job. */
export async function startFeatures(app: App): Promise<void> {
  for (const { onStart } of app.registry.features) await onStart?.(systemContext(app));
}
