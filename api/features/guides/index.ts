import { defineFeature } from 'makhbar/api';
import { type Guide, guides } from '../../platform/help/public.ts';

const NATIONAL = ['directorate', 'superadmin'];
const OFFICERS = ['agency', ...NATIONAL];
const DEMAND_LISTS = ['/demands', '/demand'];

/** Someone with several roles gets the last of their pages that covers the screen. */
const RESEARCH: Guide = {
  folder: new URL('../../../docs/guide', import.meta.url),
  pages: {
    researcher: {
      roles: ['researcher'],
      screens: ['/dashboard', '/private/private_property'],
      sections: {
        record: ['/private/record'],
        achievement: ['/private/index', '/achievements', '/authorship-claims'],
        publications: ['/private/publications', '/found-works'],
        journal: ['/journal-review'],
      },
    },
    applicant: {
      roles: ['researcher'],
      sections: {
        begin: [...DEMAND_LISTS, '/campaigns', '/demands/create'],
        fill: ['/demands/*'],
        member: ['/demand-members'],
        follow: ['/demands/*/show'],
        decision: ['/demands/*/show?tab=decisions', '/demand-decisions', '/reserve-places'],
      },
    },
    project: {
      roles: ['leader', 'director', 'establishment'],
      screens: ['/projects/*/show'],
      sections: {
        spend: ['/contracts', '/budget-entries', '/budget-chapters', '/budget/statement'],
        progress: ['/project-milestones'],
        report: ['/due-reports'],
        amendment: ['/project-amendments'],
      },
    },
    expert: {
      roles: ['expert'],
      screens: ['/dashboard', '/expert-contracts'],
      sections: {
        answer: ['/evaluations'],
        grade: ['/evaluations/*/show'],
        fees: ['/expert-payments', '/expert-bank-accounts'],
      },
    },
    laboratory: {
      roles: ['teamhead', 'director'],
      screens: ['/dashboard', '/private/private_property'],
      sections: {
        members: ['/laboratories', '/teams', '/memberships'],
        means: ['/equipment', '/doctoral-students'],
        review: ['/demand/bilan4', '/laboratories/*/show?tab=score'],
        budget: ['/budget-requests'],
      },
    },
    council: {
      roles: ['councillor'],
      sections: { read: ['/council-sessions'], recuse: ['/council-recusals'] },
    },
    establishment: {
      roles: ['establishment'],
      screens: ['/dashboard'],
      sections: {
        endorse: [...DEMAND_LISTS, '/demand-endorsements'],
        validate: ['/pre/validation', '/achievements', '/memberships', '/journal-review'],
        researchers: ['/searchers', '/registrations', '/private/publications'],
        follow: ['/pre/statistic', '/budget-requests'],
      },
    },
    agency: {
      roles: OFFICERS,
      screens: ['/dashboard'],
      sections: {
        prepare: ['/campaigns', '/questionnaires', '/campaigns/*/show?tab=call'],
        steer: ['/campaigns/*/show'],
        examine: [...DEMAND_LISTS, '/demand-endorsements'],
        experts: [
          '/evaluations',
          '/expert-contracts',
          '/demands/*/show?tab=experts',
          '/campaigns/*/show?tab=assignment',
          '/campaigns/*/show?tab=experts',
        ],
        fees: ['/expert-payments', '/campaigns/*/show?tab=fees'],
        decide: ['/campaigns/*/show?tab=ranking', '/demands/*/show?tab=decisions'],
        council: ['/council-sessions', '/reserve-places', '/campaigns/*/show?tab=council'],
      },
    },
    funding: {
      roles: OFFICERS,
      sections: {
        papers: ['/entity/papers'],
        allocate: ['/contracts', '/budget-entries', '/budget-chapters', '/budget/statement'],
        reports: ['/due-reports', '/campaigns/*/show?tab=due-reports.campaign_id'],
        amendment: ['/project-amendments'],
        close: ['/projects/*/show'],
        request: ['/budget-requests'],
      },
    },
    registry: {
      roles: OFFICERS,
      sections: {
        registrations: ['/registrations'],
        validate: ['/pre/validation', '/achievements', '/private/publications'],
        duplicates: ['/pre/duplicates'],
        laboratories: ['/laboratories'],
        journals: ['/journal-review', '/journals', '/journal-editions'],
        grids: ['/grids'],
        figures: ['/pre/statistic', '/indexing-runs'],
      },
    },
    directorate: {
      roles: NATIONAL,
      screens: ['/dashboard'],
      sections: {
        'first-steps': ['/establishments', '/agencies', '/domains'],
        chapters: ['/budget-chapters'],
      },
    },
  },
};

export default defineFeature({ provides: [guides.provide(RESEARCH)] });
