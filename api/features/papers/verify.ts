import {
  AppError,
  LabelSchema,
  Type,
  asSystem,
  countAttempt,
  countRecords,
  defineRoute,
  findRecord,
} from 'makhbar/api';
import { fill, latinDigits, pairLabel } from 'makhbar/model';
import { issuedPaperEntity } from '../../generated/entities/index.ts';
import type { Kept } from './issue.ts';
import { texts } from './texts.ts';

const CHECKS_AN_HOUR = 120;

export const verifyRoute = defineRoute({
  method: 'GET',
  url: '/papers/verify/:code',
  operationId: 'verifyPaper',
  summary: 'Check that an official paper is real, by the code that it carries',
  tag: 'issued-papers',
  access: 'public',
  params: Type.Object({ code: Type.String({ maxLength: 40 }) }),
  response: Type.Object({
    title: LabelSchema,
    number: Type.String(),
    issuer: LabelSchema,
    issued_on: Type.String({ format: 'date' }),
    facts: Type.Array(Type.Object({ label: LabelSchema, value: LabelSchema })),
    superseded: Type.Boolean({ description: 'A later edition was issued.' }),
  }),
  async handler({ ctx: visitor, params }) {
    const ctx = asSystem(visitor);
    await countAttempt(ctx.db, { name: 'verify-paper', of: [ctx.ip], minutes: 60 }, CHECKS_AN_HOUR);
    const code = latinDigits(params.code)
      .toUpperCase()
      .replace(/[^0-9A-Z]/g, '');
    const issued = code ? await findRecord(ctx, issuedPaperEntity, { code }) : undefined;
    if (!issued) throw new AppError(404, 'not_found', fill(texts.unknownCode));
    const { id, kind, record_id, number, issued_on } = issued;
    const { documents, facts } = issued.content as Kept;
    const later = await countRecords(ctx, issuedPaperEntity, {
      filter: { kind, record_id, id_gt: id },
    });
    const { fr, ar, en } = documents;
    return {
      title: { ...pairLabel(fr.title, ar.title), en: en?.title },
      number,
      issuer: { ...pairLabel(fr.issuer, ar.issuer), en: en?.issuer },
      issued_on,
      facts,
      superseded: later > 0,
    };
  },
});
