import { defineScreen } from 'makhbar/admin';
import { mixedTeamModel } from '../../../model/generated/entities/mixed_team.ts';
import { budgetTab } from './budgetTab.tsx';

export default defineScreen(mixedTeamModel, { tabs: budgetTab('mixed_team_id') });
