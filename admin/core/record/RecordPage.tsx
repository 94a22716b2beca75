import { Box, Card, Stack, Typography } from '@mui/material';
import {
  type AnyRecord,
  type BaseRecord,
  fieldsNamed,
  formatDate,
  toWallClock,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useBlueprint, useResource } from '../blueprint.ts';
import { RecordValue } from '../fields/RecordValue.tsx';
import { useText } from '../i18n/useText.ts';
import { Boundary } from '../parts/Boundary.tsx';
import { Page } from '../parts/Page.tsx';
import { useCan } from '../session/session.ts';
import { RecordActions } from './RecordActions.tsx';
import { KeyFigures, RecordPicture, RecordSubtitle } from './RecordHeader.tsx';
import { Facts, RecordSummary, factsOf } from './RecordSummary.tsx';
import { RecordTabs } from './RecordTabs.tsx';
import { RelatedPreview } from './RelatedPreview.tsx';
import { WorkflowStepper } from './WorkflowStepper.tsx';
import type { RecordProps } from './props.ts';
import { texts } from './texts.ts';
import { type RecordTab, useTabs } from './useTabs.tsx';

const TAB_BAR_HEIGHT = 49;
const PREVIEWS = 3;

/** A record's page: who or what it is, where it stands, what can be done to it, and its tabs. */
export function RecordPage({
  resource,
  record: given,
}: {
  resource: string;
  record: BaseRecord;
}): ReactNode {
  const t = useText();
  const record = given as AnyRecord;
  const props = { ...useResource(resource), record };
  const { model, screen } = props;
  const [parameters, setParameters] = useSearchParams();
  const { tabs, isCounted } = useTabs(props);
  const active = tabs.find(({ key }) => key === parameters.get('tab')) ?? (tabs[0] as RecordTab);
  const onOpen = (tab: string): void => setParameters({ tab }, { replace: true });
  // A record that is worked on keeps its steps and facts in sight beside every tab.
  const isCase = Boolean(model.workflow && model.page?.facts);
  const aside = useAside(props);
  const actions = <RecordActions {...props} />;
  const content = (
    <Boundary key={active.key}>
      {active.content ?? <Overview {...props} {...{ tabs, onOpen }} />}
    </Boundary>
  );
  const bar = isCounted ? (
    <RecordTabs {...{ tabs, active, onOpen }} />
  ) : (
    <Box sx={{ height: TAB_BAR_HEIGHT }} />
  );
  return (
    <Page
      title={t(record.display) || t(model.label)}
      titles={record.display}
      picture={<RecordPicture {...props} />}
      subtitle={<RecordSubtitle {...props} />}
      badge={model.workflow && <RecordValue {...{ model, record }} name={model.workflow.field} />}
      actions={!isCase && actions}
    >
      <WorkflowStepper {...{ model, record }} />
      {screen.banners?.map((Banner, index) => (
        <Banner key={index} record={record} />
      ))}
      {isCase ? (
        <Beside actions={actions} aside={aside}>
          <KeyFigures {...props} {...{ tabs, onOpen }} />
          {bar}
          {content}
        </Beside>
      ) : (
        <>
          <KeyFigures {...props} {...{ tabs, onOpen }} />
          {bar}
          {!active.content && aside.length > 0 ? <Beside aside={aside}>{content}</Beside> : content}
          {active.content && active === tabs[0] && aside}
        </>
      )}
    </Page>
  );
}

/** The fields that the header and the side panel leave, then the start of the lists that come first. */
function Overview({
  tabs,
  onOpen,
  ...props
}: RecordProps & { tabs: RecordTab[]; onOpen(key: string): void }): ReactNode {
  const t = useText();
  const { page, display } = props.model;
  const { picture = [], subtitle = [], figures = [], facts = [], tabs: first = [] } = page ?? {};
  const without = page && [display, picture, subtitle, figures, facts].flat();
  const previewed = tabs
    .filter(({ key, count }) => first.includes(key) && count)
    .slice(0, PREVIEWS);
  return (
    <Stack spacing={2} useFlexGap sx={{ '& > :empty': { display: 'none' } }}>
      <RecordSummary {...props} without={without} />
      {previewed.map(
        ({ key, label, list }) =>
          list && (
            <Boundary key={key}>
              <RelatedPreview title={t(label)} list={list} onOpen={() => onOpen(key)} />
            </Boundary>
          ),
      )}
    </Stack>
  );
}

/** The cards of the side panel: the schema's facts, then the features' panels. */
function useAside(props: RecordProps): ReactNode[] {
  const [t, can] = [useText(), useCan()];
  const { model, record } = props;
  const isSaid = (name: string): boolean =>
    fieldsNamed(model, name).every((field) => record[field.name] !== false);
  const facts = model.page?.facts?.filter(isSaid).flatMap((name) => factsOf(props, name, t, can));
  const panels = useBlueprint()
    .features.flatMap(({ recordPanels = [] }) => recordPanels)
    .filter(({ action }) => record.allowed?.includes(action))
    .map(({ component: Content }, index) => (
      <Boundary key={index}>
        <Content {...{ model, record }} />
      </Boundary>
    ));
  if (!facts) return panels;
  const card = (
    <Card
      key="facts"
      component="section"
      aria-label={t(texts.facts)}
      sx={{ p: 2, overflowWrap: 'anywhere' }}
    >
      <Facts facts={facts} />
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ mt: facts.length > 0 ? 2 : 0, '&::first-letter': { textTransform: 'uppercase' } }}
      >
        {t(texts.updatedOn, { date: formatDate(toWallClock(record.updated_at)) })}
      </Typography>
    </Card>
  );
  return [card, ...panels];
}

/** On a narrow screen, the buttons come before the content and the rest of the panel after it. */
function Beside({
  actions,
  aside,
  children,
}: {
  actions?: ReactNode;
  aside: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Box
      sx={{
        display: { xs: 'flex', lg: 'grid' },
        flexDirection: 'column',
        columnGap: 2,
        gridTemplate: '"main actions" auto "main aside" 1fr / minmax(0, 1fr) 288px',
      }}
    >
      <Box
        sx={{
          gridArea: 'actions',
          display: 'flex',
          flexDirection: { lg: 'column' },
          flexWrap: 'wrap',
          gap: 1,
          mb: 2,
          '&:empty': { display: 'none' },
        }}
      >
        {actions}
      </Box>
      <Stack spacing={2} useFlexGap sx={{ gridArea: 'main', minWidth: 0, mb: 2 }}>
        {children}
      </Stack>
      <Stack spacing={2} useFlexGap sx={{ gridArea: 'aside', minWidth: 0 }}>
        {aside}
      </Stack>
    </Box>
  );
}
