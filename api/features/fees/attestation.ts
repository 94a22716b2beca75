// It names the campaign and not the file, since its bearer shows it to others.
import { asSystem, getRecord, refused } from 'makhbar/api';
import { formatLongDate, mapLanguages, toWallClock, today } from 'makhbar/model';
import { agencyEntity, evaluationEntity, searcherEntity } from '../../generated/entities/index.ts';
import { campaignOf } from '../demands/public.ts';
import type { PaperKind } from '../papers/public.ts';
import { texts } from './texts.ts';

export const attestation: PaperKind = {
  kind: 'attestation',
  entity: evaluationEntity,
  title: texts.attestation,
  template: {
    fr: 'Nous attestons que {expert} a expertisé pour {agency} un dossier de la campagne ci-dessous.\n{content}\nLa présente attestation est délivrée pour servir et valoir ce que de droit.',
    ar: 'نشهد بإنجاز {expert} خبرةً لفائدة {agency} على ملف من الحملة المذكورة أدناه.\n{content}\nسُلِّمت هذه الشهادة لاستعمالها في حدود ما يسمح به القانون.',
    en: 'We certify that {expert} has reviewed for {agency} a dossier of the campaign below.\n{content}\nThis certificate is issued for all lawful purposes.',
  },
  fields: { expert: texts.expert, campaign: texts.campaign, date: texts.givenOn },
  async paperOf(ctx, id) {
    const { expert_id, campaign_id, finished_at } = await getRecord(ctx, evaluationEntity, id);
    if (!finished_at || campaign_id === null) throw refused('wrong_state', texts.unfinished);
    const { display: expert } = await getRecord(asSystem(ctx), searcherEntity, expert_id);
    const { display: campaign, agency_id } = await campaignOf(ctx, { campaign_id });
    const { code } = await getRecord(asSystem(ctx), agencyEntity, agency_id);
    const day = toWallClock(finished_at).slice(0, 10);
    const date = mapLanguages((language) => formatLongDate(day, language));
    const facts = [
      { label: texts.campaign, value: campaign },
      { label: texts.givenOn, value: date },
    ];
    return {
      recordId: id,
      agencyId: agency_id,
      number: `${code}-${day.slice(0, 4)}-E${String(id).padStart(5, '0')}`,
      date: today(),
      title: texts.attestation,
      values: { expert, campaign, date },
      facts: [{ label: texts.expert, value: expert }, ...facts],
      content: (say) => [
        {
          kind: 'fields',
          items: facts.map(({ label, value }) => ({ label: say(label), value: say(value) })),
        },
      ],
    };
  },
};
