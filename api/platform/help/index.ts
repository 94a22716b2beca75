import { type Context, defineFeature } from 'makhbar/api';
import { type Guide, declaredPages, guides, readPage } from './guides.ts';
import { helpRoutes } from './routes.ts';

const COMMON: Guide = {
  folder: new URL('../../../docs/guide', import.meta.url),
  pages: {
    start: {
      sections: {
        'sign-in': ['/login'],
        bar: ['/dashboard'],
        tasks: ['/private/private_task', '/messages'],
        profile: ['/userinfo'],
        search: ['/search/index'],
      },
    },
    lists: {
      sections: {
        find: ['/*'],
        record: ['/*/*/show'],
        edit: ['/*/*'],
        trash: ['/trash-items'],
        tables: ['/saved-tables', '/table-reports'],
      },
    },
    administrator: {
      sections: {
        accounts: ['/users', '/departments'],
        roles: ['/roles', '/privileges'],
        announce: ['/announcements'],
        settings: ['/settings', '/sso-providers', '/webhooks'],
        service: ['/sys/index', '/sys/database', '/mails'],
        log: ['/audit-entries'],
      },
    },
  },
};

export default defineFeature({
  routes: helpRoutes,
  provides: [guides.provide(COMMON)],
  onStart: warnOfUnwrittenPages,
});

async function warnOfUnwrittenPages(ctx: Context): Promise<void> {
  for (const page of declaredPages(ctx)) {
    if (await readPage(page, ctx.language)) continue;
    ctx.app.log.warn(`No language folder of ${page.folder.href} holds ${page.name}.md.`);
  }
}
