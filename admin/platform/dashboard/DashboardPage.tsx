import { useQuery } from '@tanstack/react-query';
import {
  Boundary,
  Columns,
  ErrorState,
  Page,
  Tiles,
  api,
  unwrap,
  useBlueprint,
  useCan,
  useLanguage,
  useMe,
  useText,
} from 'makhbar/admin';
import { formatLongDate, lastOfEach, today } from 'makhbar/model';
import { Fragment, type ReactNode } from 'react';
import { SchemaTile } from './SchemaTile.tsx';
import { texts } from './texts.ts';

interface Placed {
  key: string;
  order: number;
  size: keyof typeof ROWS;
  content: ReactNode;
}

const DEFAULT_ORDER = 100;
/** Single figures stand together above the charts, unless their schemas say otherwise. */
const FIGURE_ORDER = 90;
const ROWS = { figure: Tiles, panel: Panels, wide: Fragment };

export default function DashboardPage(): ReactNode {
  const [t, me, can, language] = [useText(), useMe(), useCan(), useLanguage()];
  const query = useQuery({
    queryKey: ['me', 'tiles'],
    queryFn: () => unwrap(api.GET('/api/v1/me/tiles')),
  });
  const fromSchemas = (query.data ?? []).map((tile): Placed => ({
    key: tile.key,
    order: tile.order ?? (tile.chart ? DEFAULT_ORDER : FIGURE_ORDER),
    size: tile.chart ? 'panel' : 'figure',
    content: <SchemaTile tile={tile} />,
  }));
  const fromFeatures = useBlueprint()
    .features.flatMap(({ dashboard = [] }) => dashboard)
    .map(({ key, order = DEFAULT_ORDER, wide, privilege, component: Tile }): Placed => ({
      key,
      order,
      size: wide ? 'wide' : 'panel',
      content: Tile && (!privilege || can(privilege)) && <Tile />,
    }));
  const tiles = lastOfEach([...fromSchemas, ...fromFeatures], ({ key }) => key)
    .filter(({ content }) => content)
    .sort((a, b) => a.order - b.order);
  return (
    <Page
      title={t(texts.dashboard)}
      subtitle={
        <>
          <bdi>{me.name}</bdi> · {formatLongDate(today(), language)}
        </>
      }
    >
      {rowsOf(tiles).map((row) => {
        const Row = ROWS[row[0].size];
        return (
          <Row key={row[0].key}>
            {row.map(({ key, content }) => (
              <Boundary key={key}>{content}</Boundary>
            ))}
          </Row>
        );
      })}
      {query.error && <ErrorState error={query.error} onRetry={query.refetch} />}
    </Page>
  );
}

function Panels({ children }: { children: ReactNode }): ReactNode {
  return <Columns min={400}>{children}</Columns>;
}

/** Tiles of one size that follow one another share their rows. */
function rowsOf(tiles: Placed[]): [Placed, ...Placed[]][] {
  const rows: [Placed, ...Placed[]][] = [];
  for (const tile of tiles) {
    const last = rows.at(-1);
    if (last?.[0].size === tile.size && tile.size !== 'wide') last.push(tile);
    else rows.push([tile]);
  }
  return rows;
}
