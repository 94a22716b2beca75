import { IdParams, IdSchema, LabelSchema, Type, defineRoute, inputOf, recordOf } from 'makhbar/api';
import { mandateEntity, membershipEntity, searcherEntity } from '../../generated/entities/index.ts';
import { appointDirector } from './appoint.ts';
import { recordDeparture } from './departures.ts';
import {
  NEWCOMER_FIELDS,
  enrolMember,
  moveMember,
  previewEnrolment,
  previewMove,
} from './memberships.ts';
import { POSITION } from './positions.ts';
import { StructureSchema, structureOf } from './structure.ts';

const date = Type.Optional(Type.String({ format: 'date', description: 'Today by default.' }));
const position = Type.Optional(
  Type.Unsafe<0 | 1 | 2>({
    type: 'integer',
    enum: [POSITION.member, POSITION.head, POSITION.associate],
  }),
);
const Newcomer = inputOf(searcherEntity, { name: 'newcomer', fields: NEWCOMER_FIELDS });
const version = Type.Optional(IdSchema);
const Warnings = Type.Object({ warnings: Type.Array(LabelSchema) });
const closed = { additionalProperties: false };

export const routes = [
  defineRoute({
    method: 'GET',
    url: '/laboratories/:id/structure',
    operationId: 'getLaboratoryStructure',
    summary: 'The director, teams and members of a laboratory on a day',
    tag: 'laboratories',
    access: { privilege: 'laboratories.read' },
    params: IdParams,
    query: Type.Object({ date }),
    response: StructureSchema,
    handler: ({ ctx, params, query }) => structureOf(ctx, params.id, query.date),
  }),
  defineRoute({
    method: 'POST',
    url: '/laboratories/:id/director',
    operationId: 'appointDirector',
    summary: 'Appoint a director, ending the running mandate',
    tag: 'laboratories',
    access: { privilege: 'mandates.create' },
    params: IdParams,
    body: Type.Object(
      { searcher_id: IdSchema, date, number: Type.Optional(Type.String()) },
      closed,
    ),
    status: 201,
    response: recordOf(mandateEntity),
    handler: ({ ctx, params, body }) => appointDirector(ctx, params.id, body),
  }),
  defineRoute({
    method: 'POST',
    url: '/teams/:id/members',
    operationId: 'enrolMember',
    summary: 'Add a researcher, or somebody new to the registry, to a team',
    tag: 'teams',
    access: { privilege: 'memberships.create' },
    params: IdParams,
    body: Type.Object(
      { searcher_id: Type.Optional(IdSchema), newcomer: Type.Optional(Newcomer), position, date },
      closed,
    ),
    status: 201,
    response: recordOf(membershipEntity),
    handler: ({ ctx, params, body }) => enrolMember(ctx, params.id, body),
  }),
  defineRoute({
    method: 'POST',
    url: '/memberships/:id/move',
    operationId: 'moveMember',
    summary: 'Change a member’s team or position from a day on',
    tag: 'memberships',
    access: { privilege: 'memberships.update' },
    params: IdParams,
    body: Type.Object({ team_id: Type.Optional(IdSchema), position, date, version }, closed),
    status: 201,
    response: recordOf(membershipEntity),
    handler: ({ ctx, params, body }) => moveMember(ctx, params.id, body),
  }),
  defineRoute({
    method: 'GET',
    url: '/teams/:id/members/preview',
    operationId: 'previewEnrolment',
    summary: 'Say what adding a member would do',
    tag: 'teams',
    access: { privilege: 'memberships.create' },
    params: IdParams,
    query: Type.Object({ searcher_id: Type.Optional(IdSchema), position, date }),
    response: Warnings,
    handler: async ({ ctx, params, query }) => ({
      warnings: await previewEnrolment(ctx, params.id, query),
    }),
  }),
  defineRoute({
    method: 'GET',
    url: '/memberships/:id/move/preview',
    operationId: 'previewMove',
    summary: 'Say what a move would do',
    tag: 'memberships',
    access: { privilege: 'memberships.update' },
    params: IdParams,
    query: Type.Object({ team_id: Type.Optional(IdSchema), position, date }),
    response: Warnings,
    handler: async ({ ctx, params, query }) => ({
      warnings: await previewMove(ctx, params.id, query),
    }),
  }),
  defineRoute({
    method: 'POST',
    url: '/memberships/:id/leave',
    operationId: 'recordDeparture',
    summary: 'Record a member’s last day, and cancel the moves planned after it',
    tag: 'memberships',
    access: { privilege: 'memberships.update' },
    params: IdParams,
    body: Type.Object({ end_date: Type.String({ format: 'date' }), version }, closed),
    response: recordOf(membershipEntity),
    handler: ({ ctx, params, body }) => recordDeparture(ctx, params.id, body),
  }),
];
