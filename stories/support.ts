import type { Me } from 'makhbar/admin';
import { blueprint } from '../admin/generated/index.ts';
import { menu } from '../api/generated/menu.ts';

export const ARABIC = { globals: { language: 'ar' } };

/** Replies that never come, and that fail. */
export const PENDING = Symbol('pending');
export const FAILING = Symbol('failing');

export const ME = {
  id: 1,
  username: 'superadmin',
  name: 'Lamia Ouchene',
  email: 'superadmin@example.org',
  avatar: null,
  type: 0,
  language: 'fr',
  searcher_id: null,
  establishment_id: null,
  agency_id: 2,
  agency: {
    fr: 'Agence thématique de recherche en sciences et technologie',
    ar: 'الوكالة الموضوعاتية للبحث في العلوم والتكنولوجيا',
  },
  super_admin: true,
  roles: ['superadmin'],
  buttons: blueprint.resources.flatMap(({ name, operations }) =>
    operations.map((operation) => `${name}.${operation}`),
  ),
  menus: menu,
} as Me;

const realFetch = window.fetch;

/** Answers API calls from a table keyed by their path under /api/v1. Any other gets an empty list. */
export function answerWith(replies: Record<string, unknown>): void {
  window.fetch = async (input, init) => {
    const { pathname } = new URL(new Request(input, init).url);
    if (!pathname.startsWith('/api/')) return realFetch(input, init);
    const reply = replies[pathname.replace('/api/v1', '')] ?? [];
    if (reply === PENDING) return new Promise<never>(() => undefined);
    if (reply === FAILING) return Response.json({ code: 'internal' }, { status: 500 });
    return Response.json(reply, {
      headers: { 'content-range': `*/${Array.isArray(reply) ? reply.length : 1}` },
    });
  };
}
