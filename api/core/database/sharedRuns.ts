interface Run {
  hasStarted: boolean;
  result: Promise<unknown>;
}

/**
 * Does the same work once for all who ask while it is under way. They get the next run, not the
 * current one, which may have begun before a write of theirs.
 */
export class SharedRuns {
  private readonly latest = new Map<string, Run>();

  run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const earlier = this.latest.get(key);
    if (earlier && !earlier.hasStarted) return earlier.result as Promise<Result>;
    const result = Promise.allSettled([earlier?.result])
      .then(() => {
        run.hasStarted = true;
        return work();
      })
      .finally(() => this.latest.get(key) === run && this.latest.delete(key));
    const run: Run = { hasStarted: false, result };
    this.latest.set(key, run);
    return result;
  }
}
