export { isImpartial, restrictPart } from './access.ts';
export { AllotmentSchema, excessesOf, inKiloDinars, withAwards } from './allotments.ts';
export { unfitTeam } from './admissibility.ts';
export { asNobody, namesAnExpert, withoutExperts } from './anonymity.ts';
export { aboveRequest } from './decision.ts';
export { campaignOf, formEntityOf, loadDossier, namedIn } from './dossier.ts';
export { forEachDemand } from './forEachDemand.ts';
export { freeze } from './freeze.ts';
export {
  type Activity,
  type Content,
  ContentSchema,
  EntrySchema,
  activityOf,
  contentOf,
} from './frozen.ts';
export { mentions } from './names.ts';
export { OWED, reportOwed, subjectIdsOf } from './owed.ts';
export { FORMS } from './parts.ts';
export { committedIn, promisedAwards } from './promises.ts';
export {
  EXCERPT,
  ExportFormat,
  OpinionSchema,
  RankedSchema,
  type RankingColumn,
  WHOLE,
  particularsOf,
  rankingSheet,
  withParticulars,
} from './rankedRows.ts';
export { rank } from './ranking.ts';
export { DECISION, FIRST_ROUND, IN_PROGRESS, OUTCOME, STATUS } from './states.ts';
export { SUBJECTS, holderOf } from './subject.ts';
