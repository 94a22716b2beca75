import { today } from 'makhbar/model';
import { TYPE, demandMoves } from './demands.ts';
import { ok } from './product.ts';

/** The moves of a campaign whose council decides. `second` is the officer who releases. */
export async function councilMoves(product) {
  const { app, as } = product;
  const moves = demandMoves(product);
  const { officer, colleague, campaign, admitted, judge, researcher } = moves;
  const second = as((await colleague()).username);

  /** A session with one reviewed demand of 1,500,000 for each level, each from its own applicant. */
  async function sitting(levels, values = {}, type = TYPE.other) {
    const call = await campaign(type, { council: true, ...values });
    const demands = [];
    for (const level of levels) {
      const applicant = await researcher();
      const demand = await judge(
        await admitted(call, applicant.username, {
          title_fr: `Dossier ${call.id}-${demands.length}`,
        }),
        [level, level],
      );
      demands.push({ ...demand, owner: as(applicant.username), applicant });
    }
    const [chair, member] = [await researcher(), await researcher()];
    const { id } = await ok(
      officer.post('/council-sessions', {
        campaign_id: call.id,
        held_on: today(),
        attendees: [chair.id, member.id],
        chair_id: chair.id,
      }),
    );
    const path = `/council-sessions/${id}`;
    await ok(officer.post(`${path}/agenda`));
    const board = (who = officer) => ok(who.get(`${path}/board`));
    const itemOf = async (demand) =>
      (await board()).files.find((file) => file.id === demand.id).item;
    const decide = async (demand, verdict, more = {}, who = officer) =>
      who.put(`/council-items/${(await itemOf(demand)).id}`, {
        verdict,
        ...(verdict === 'refuse' && { reason: 'Trop vague.' }),
        ...more,
      });
    async function adopt(verdicts) {
      for (const [at, verdict] of verdicts.entries()) await ok(decide(demands[at], verdict));
      return ok(officer.post(`${path}/adopt`));
    }
    async function release() {
      await ok(second.post(`${path}/release`));
      await app.jobs.drain();
    }
    return { call, demands, chair, member, id, path, board, itemOf, decide, adopt, release };
  }

  const reload = ({ id }) => ok(officer.get(`/demands/${id}`));

  return { ...moves, second, sitting, reload };
}
