import { type Field, findField } from 'makhbar/model';
import {
  type AchievementTypesEntry,
  achievementTypesCatalogue,
} from '../../../model/generated/catalogues/achievement_types.ts';
import { achievementModel } from '../../../model/generated/entities/achievement.ts';

export const STATUS = { pending: 0, validated: 1, refused: 2 } as const;

export function typeOf(code: unknown): AchievementTypesEntry | undefined {
  return achievementTypesCatalogue.find((type) => type.code === code);
}

export function achievementField(name: string): Field {
  return findField(achievementModel, name) as Field;
}

export function ownerField(name: string): Field {
  return findField({ fields: achievementField('owners').fields ?? [] }, name) as Field;
}
