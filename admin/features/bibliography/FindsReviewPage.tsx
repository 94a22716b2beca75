import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Loaded, Page, api, unwrap, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { Review } from './Review.tsx';
import { texts } from './texts.ts';

/** The finds that a researcher claims, reviewed like any import. */
export default function FindsReviewPage(): ReactNode {
  const t = useText();
  const [address] = useSearchParams();
  const ids = (address.get('ids') ?? '').split(',').map(Number);
  const query = useQuery({
    queryKey: ['found-works', 'lookup', ids],
    queryFn: () => unwrap(api.POST('/api/v1/found-works/lookup', { body: { ids } })),
    // The review holds the user's corrections, and saving must not start it again.
    staleTime: 'static',
    gcTime: 0,
  });
  const back = (
    <Button component={Link} to="/found-works">
      {t(texts.backToFinds)}
    </Button>
  );
  return (
    <Page title={t(texts.reviewFinds)} subtitle={t(texts.reviewHelp)} actions={back}>
      <Loaded query={query}>{(proposals) => <Review proposals={proposals} />}</Loaded>
    </Page>
  );
}
