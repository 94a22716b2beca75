import { defineScreen } from 'makhbar/admin';
import { teamModel } from '../../../model/generated/entities/team.ts';
import { achievementsTab } from './tab.tsx';

export default defineScreen(teamModel, { tabs: [achievementsTab('team_id')] });
