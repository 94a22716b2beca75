import { type Context, Type, VERSION, defineRoute, isDemo, nullable, sql } from 'makhbar/api';
import { backupFolder, recipientsOf } from '../backup/public.ts';
import { CheckSchema, checkHealth } from './health.ts';

export const statusRoute = defineRoute({
  method: 'GET',
  url: '/system/status',
  operationId: 'getSystemStatus',
  summary: 'Get the version, health checks and environment of the installation',
  tag: 'system',
  access: { privilege: 'system.read' },
  response: Type.Object({
    version: Type.String(),
    node: Type.String(),
    postgresql: Type.String(),
    started_at: Type.String({ format: 'date-time' }),
    demo: Type.Boolean(),
    checks: Type.Array(CheckSchema),
    environment: Type.Array(Type.Object({ name: Type.String(), value: nullable(Type.String()) })),
  }),
  async handler({ ctx }) {
    const server = await ctx.db.row<{ version: string }>(
      sql`select split_part(current_setting('server_version'), ' ', 1) as version`,
    );
    return {
      version: VERSION,
      node: process.versions.node,
      postgresql: server?.version ?? '',
      started_at: new Date(performance.timeOrigin).toISOString(),
      demo: await isDemo(ctx.db),
      checks: await checkHealth(ctx),
      environment: Object.entries(environmentOf(ctx)).map(([name, value]) => ({
        name,
        value: value ?? null,
      })),
    };
  },
});

/** Listed one by one, so that a new secret in the environment never shows by default. */
function environmentOf({ app: { settings } }: Context): Record<string, string | undefined> {
  return {
    PUBLIC_URL: withoutSecrets(settings.publicUrl),
    HOST: settings.host,
    PORT: String(settings.port),
    DATABASE_URL: withoutSecrets(settings.databaseUrl),
    SMTP_URL: withoutSecrets(settings.smtpUrl),
    DATA_DIR: settings.dataDir,
    BACKUP_DIR: backupFolder(settings),
    BACKUP_RECIPIENTS: recipientsOf(settings).join(', ') || undefined,
    TRUST_PROXY: settings.trustProxy,
    LOG_LEVEL: settings.logLevel,
  };
}

/** A password may stand before the host, or in the query. */
function withoutSecrets(address?: string): string | undefined {
  if (!address || !URL.canParse(address)) return undefined;
  const { protocol, host, pathname } = new URL(address);
  return `${protocol}//${host}${pathname}`;
}
