import {
  BinarySchema,
  FormatParameter,
  IdParams,
  LanguageParameter,
  ListParameters,
  PDF_TYPE,
  SHEET_REPLY,
  Type,
  defineRoute,
  offerDownload,
  parseListQuery,
  sendPdf,
  sendTable,
} from 'makhbar/api';
import { today } from 'makhbar/model';
import { activityReport } from './activityReport.ts';
import { curriculumVitae } from './cv.ts';
import { directorySheet } from './directory.ts';
import { personalData } from './personalData.ts';
import { rosterSheet } from './roster.ts';

const REPORT_YEARS = 4;
const Year = Type.Optional(Type.Integer({ minimum: 1900, maximum: 2100 }));
const SheetParameters = Type.Object({
  format: FormatParameter,
  filter: ListParameters.properties.filter,
  sort: ListParameters.properties.sort,
});
const PDF_REPLY = { produces: [PDF_TYPE], response: BinarySchema };

export const routes = [
  defineRoute({
    method: 'GET',
    url: '/searchers/directory',
    operationId: 'exportSearcherDirectory',
    heavy: true,
    summary: 'Export researchers as a directory, one line each',
    tag: 'searchers',
    access: { privilege: 'searchers.read' },
    query: SheetParameters,
    ...SHEET_REPLY,
    handler: async ({ ctx, query: { format = 'xlsx', filter, sort }, reply }) =>
      sendTable(
        reply,
        `directory-${today()}`,
        format,
        await directorySheet(ctx, parseListQuery({ filter, sort })),
      ),
  }),
  defineRoute({
    method: 'GET',
    url: '/teams/roster',
    operationId: 'exportTeamRoster',
    heavy: true,
    summary: 'Export teams with their members',
    tag: 'teams',
    access: { privilege: 'teams.read' },
    query: SheetParameters,
    ...SHEET_REPLY,
    handler: async ({ ctx, query: { format = 'xlsx', filter, sort }, reply }) =>
      sendTable(
        reply,
        `roster-${today()}`,
        format,
        await rosterSheet(ctx, parseListQuery({ filter, sort })),
      ),
  }),
  defineRoute({
    method: 'GET',
    url: '/searchers/:id/cv',
    operationId: 'getSearcherCv',
    heavy: true,
    summary: 'Print a researcher’s CV',
    tag: 'searchers',
    access: { privilege: 'searchers.read' },
    params: IdParams,
    query: Type.Object({ language: LanguageParameter }),
    ...PDF_REPLY,
    async handler({ ctx, params, query: { language = ctx.language }, reply }) {
      const document = await curriculumVitae({ ...ctx, language }, params.id);
      return sendPdf(reply, `cv-${params.id}-${language}`, document);
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/laboratories/:id/activity-report',
    operationId: 'getActivityReport',
    heavy: true,
    summary: 'Print a laboratory’s activity report',
    description: `It covers the last ${REPORT_YEARS} years by default.`,
    tag: 'laboratories',
    access: { privilege: 'laboratories.read' },
    params: IdParams,
    query: Type.Object({ from: Year, to: Year, language: LanguageParameter }),
    ...PDF_REPLY,
    async handler({ ctx, params, query, reply }) {
      const {
        to = Number(today().slice(0, 4)),
        from = to - REPORT_YEARS + 1,
        language = ctx.language,
      } = query;
      const document = await activityReport({ ...ctx, language }, params.id, { from, to });
      return sendPdf(reply, `activity-report-${params.id}-${from}-${to}-${language}`, document);
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/me/personal-data',
    operationId: 'exportPersonalData',
    heavy: true,
    summary: 'Download the data held about you',
    tag: 'auth',
    access: 'signed-in',
    response: Type.Unknown(),
    async handler({ ctx, reply }) {
      const data = await personalData(ctx);
      offerDownload(reply, `personal-data-${today()}.json`, 'application/json; charset=utf-8');
      return JSON.stringify(data, null, 2);
    },
  }),
];
