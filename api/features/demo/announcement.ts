import { type Context, findRecords, insertRows } from 'makhbar/api';
import { announcementEntity, userEntity } from '../../generated/entities/index.ts';
import { notify } from '../messages/public.ts';

const title = {
  fr: 'Mettez à jour vos productions',
  ar: 'حدّثوا إنتاجكم العلمي',
  en: 'Update your achievements',
};
const body = {
  fr: 'Les bilans s’appuient sur les productions validées. Vérifiez les vôtres avant la prochaine campagne.',
  ar: 'تعتمد الحصائل على الإنتاج العلمي المصادق عليه. راجعوا إنتاجكم قبل الحملة القادمة.',
  en: 'Reports rest on validated achievements. Check yours before the next campaign.',
};

export async function createAnnouncement(ctx: Context): Promise<void> {
  const userIds = (await findRecords(ctx, userEntity)).map(({ id }) => id);
  await insertRows(ctx.db, announcementEntity, [
    {
      title_fr: title.fr,
      title_ar: title.ar,
      body_fr: body.fr,
      body_ar: body.ar,
      status: 'published',
      reached: userIds.length,
    },
  ]);
  await notify(ctx, { userIds, title, body });
}
