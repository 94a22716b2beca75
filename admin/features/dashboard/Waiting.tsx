import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  Loaded,
  Panel,
  StatusChip,
  api,
  listPath,
  recordPath,
  unwrap,
  useText,
} from 'makhbar/admin';
import { formatDate } from 'makhbar/model';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Count } from '../statistics/charts.tsx';
import { Item, Nothing } from './Item.tsx';
import { texts } from './texts.ts';

/** The user's tasks, one line for each kind, the most urgent first. */
export function Waiting(): ReactNode {
  const t = useText();
  const query = useQuery({
    queryKey: ['me', 'tasks', 1],
    queryFn: () => unwrap(api.GET('/api/v1/me/tasks', { params: { query: { limit: 1 } } })),
  });
  return (
    <Panel
      flush
      title={t(texts.waiting)}
      actions={
        <Button size="small" sx={{ my: -1 }} component={Link} to="/private/private_task">
          {t(texts.allTasks)}
        </Button>
      }
    >
      <Loaded query={query}>
        {(groups) =>
          groups.length === 0 ? (
            <Nothing>{t(texts.nothingWaits)}</Nothing>
          ) : (
            groups.map(({ resource, label, state, total, more, filter, tasks: [first] }) => (
              <Item
                key={`${resource} ${state.fr}`}
                to={
                  total === 1 && first ? recordPath(resource, first.id) : listPath(resource, filter)
                }
                title={`${t(label)} · ${t(state)}`}
                detail={total === 1 && first ? t(first.display) : undefined}
                end={
                  <>
                    {first?.due_on && (
                      <StatusChip
                        tone={first.overdue ? 'error' : 'neutral'}
                        label={t(first.overdue ? texts.overdue : texts.dueOn, {
                          date: formatDate(first.due_on),
                        })}
                      />
                    )}
                    <Count value={total} more={more} />
                  </>
                }
              />
            ))
          )
        }
      </Loaded>
    </Panel>
  );
}
