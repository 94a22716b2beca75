import { type Context, findRecords, insertRows } from 'makhbar/api';
import {
  diplomaEntity,
  domainEntity,
  establishmentEntity,
  gradeEntity,
  postEntity,
  specialityEntity,
} from '../../generated/entities/index.ts';
import { nth, times } from './chance.ts';
import { DEMO } from './foundation.ts';
import { initials } from './invent.ts';
import { DISCIPLINES, type Discipline } from './words/disciplines.ts';
import { REGIONS } from './words/places.ts';
import { POSTS } from './words/things.ts';

export interface Domain extends Discipline {
  id: number;
  specialities: number[];
}

export interface References {
  establishments: number[];
  domains: Domain[];
  posts: number[];
  grades: Record<string, number>;
  diplomas: Record<string, number>;
}

const KINDS = [
  ['universite', 'Université', 'جامعة'],
  ['centre_recherche', 'Centre de recherche', 'مركز البحث'],
  ['universite', 'Université des sciences', 'جامعة العلوم'],
  ['grande_ecole', 'École polytechnique', 'المدرسة المتعددة التقنيات'],
  ['centre_universitaire', 'Centre universitaire', 'المركز الجامعي'],
] as const;

export async function createReferences(
  ctx: Context,
  size: { establishments: number },
): Promise<References> {
  const essential = Object.values(DEMO.establishment);
  const added = await insertRows(
    ctx.db,
    establishmentEntity,
    times(size.establishments - essential.length, (index) => {
      const [fr, ar, wilaya_id] = nth(REGIONS, index);
      const [type, kindFr, kindAr] = nth(KINDS, index);
      const round = Math.floor(index / (REGIONS.length * KINDS.length));
      const suffix = round > 0 ? ` ${round + 1}` : '';
      return {
        name_fr: `${kindFr} ${fr}${suffix}`,
        name_ar: `${kindAr} ${ar}${suffix}`,
        acronym: initials(`${kindFr} ${fr.replace('’', ' ')}`),
        type,
        wilaya_id,
        email_domains: [{ domain: `campus${index + 1}.example.org` }],
      };
    }),
  );
  const byCode = (rows: { id: number; code: string | null }[]): Record<string, number> =>
    Object.fromEntries(rows.map(({ code, id }) => [code, id]));
  return {
    establishments: [...essential, ...added],
    domains: await createDomains(ctx),
    posts: await insertRows(
      ctx.db,
      postEntity,
      POSTS.map(([name_fr, name_ar]) => ({ name_fr, name_ar })),
    ),
    grades: byCode(await findRecords(ctx, gradeEntity)),
    diplomas: byCode(await findRecords(ctx, diplomaEntity)),
  };
}

async function createDomains({ db }: Context): Promise<Domain[]> {
  const essential = Object.values(DEMO.domain);
  const added = await insertRows(
    db,
    domainEntity,
    DISCIPLINES.slice(essential.length).map(({ code, name, agency }) => ({
      code,
      name_fr: name[0],
      name_ar: name[1],
      agency_id: DEMO.agency[agency],
    })),
  );
  const specialities = await insertRows(
    db,
    specialityEntity,
    DISCIPLINES.flatMap(({ topics }) => topics.map(([name_fr, name_ar]) => ({ name_fr, name_ar }))),
  );
  return DISCIPLINES.map((discipline, index) => ({
    ...discipline,
    id: nth([...essential, ...added], index),
    specialities: specialities.splice(0, discipline.topics.length),
  }));
}
