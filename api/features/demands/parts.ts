// The records that belong to a demand follow it: same readers, and locked with it.
import {
  type Context,
  type Entity,
  type Feature,
  type Sql,
  asSystem,
  countRecords,
  defineHooks,
  invalidField,
  loadForWrite,
  or,
  refused,
  sql,
  updateRecord,
} from 'makhbar/api';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import * as entities from '../../generated/entities/index.ts';
import { TYPE } from '../campaigns/public.ts';
import { isPartOfHeld, restrictPart } from './access.ts';
import { type Form, campaignOf } from './dossier.ts';
import { STATUS } from './states.ts';
import { SUBJECTS, holderOf, subjectsLedBy } from './subject.ts';
import { texts } from './texts.ts';

const { demandEntity, proposedTeamEntity } = entities;
const MAX_TEAMS = 15;

export const FORMS: Entity<Form>[] = [
  entities.laboratoryDossierEntity,
  entities.projectDossierEntity,
  entities.expertDossierEntity,
  entities.mixedTeamDossierEntity,
  entities.manifestationDossierEntity,
  entities.fourYearDossierEntity,
  entities.midTermDossierEntity,
  entities.projectReviewDossierEntity,
  entities.mixedTeamReviewDossierEntity,
  entities.thematicDossierEntity,
];

export const partHooks: Feature['hooks'] & object = [
  ...FORMS.map((entity) =>
    defineHooks(entity, {
      lockedAfter: 'demand_id',
      restrict: restrictPart,
      async beforeWrite({ ctx, values, before }) {
        if (!before?.demand_id) return;
        const demand = await editable(ctx, before.demand_id);
        const field = SUBJECTS[demand.type]?.field;
        if (ctx.system || !field || values[field] === before[field]) return;
        if (demand.status !== STATUS.draft) throw invalidField(field, texts.subjectIsFiled);
        if (values[field] == null) return;
        const led = await subjectsLedBy(ctx, holderOf(demand), await campaignOf(ctx, demand));
        if (!led.some(({ id }) => id === values[field])) throw invalidField(field, texts.notLeader);
        await updateRecord(asSystem(ctx), demandEntity, demand.id, { [field]: values[field] });
      },
    }),
  ),
  defineHooks(proposedTeamEntity, {
    lockedAfter: 'demand_id',
    restrict: restrictPart,
    async beforeWrite({ ctx, values: { demand_id }, before }) {
      if (demand_id == null) return;
      const demand = await editable(ctx, demand_id);
      if (demand.type !== TYPE.laboratory) throw invalidField('demand_id', texts.noTeamsHere);
      const count = await countRecords(ctx, proposedTeamEntity, { filter: { demand_id } });
      if (!before && count >= MAX_TEAMS)
        throw refused('too_many_teams', texts.tooManyTeams, { limit: MAX_TEAMS });
    },
    async beforeDelete({ ctx, record }) {
      await editable(ctx, record.demand_id);
    },
  }),
  defineHooks(entities.demandDecisionEntity, {
    restrict: restrictPart,
  }),
  defineHooks(entities.submissionEntity, {
    restrict: ({ ctx, scope }) =>
      scope === 'self'
        ? or([isPartOfHeld(ctx), isUnderReviewBy(ctx)])
        : restrictPart({ ctx, scope }),
  }),
];

function isUnderReviewBy({ user }: Context): Sql {
  return sql`exists (select from evaluation e where e.submission_id = t.id and e.expert_id = ${user.self.searcher ?? null})`;
}

/** Holds the demand too, so that no edit slips in while it is being submitted. */
async function editable(ctx: Context, id: number): Promise<DemandRecord> {
  const { record } = await loadForWrite(ctx, demandEntity, id, 'update');
  return record as unknown as DemandRecord;
}
