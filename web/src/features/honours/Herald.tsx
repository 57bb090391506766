import { lazy, Suspense, useEffect, useEffectEvent, useState } from 'react';
import { useMatch } from 'react-router';
import { link } from '../../api/socket';
import { changeHonours, isShown, type Medal, refreshHonours, useMyHonours } from './api';

const Announcement = lazy(() => import('./Announcement'));

/** Keeps honours current on every page, and announces the achievements that no result has shown. */
export default function Herald() {
  const mine = useMyHonours().data;
  // At a table the result tells them, and an announcement would give the ending away.
  const atTable = useMatch('/t/:id') !== null;
  const [, setDismissed] = useState<readonly Medal[]>();

  useEffect(
    () =>
      link.listen(({ type }) => {
        if (type === 'honours' || type === 'hello') void refreshHonours();
      }),
    [],
  );

  // Only once a visit, so that two devices in different zones do not take turns for ever.
  const tellClock = useEffectEvent(() => {
    const utc_offset = -new Date().getTimezoneOffset();
    if (mine?.utc_offset !== utc_offset) changeHonours({ utc_offset }).catch(() => undefined);
  });
  const known = mine !== undefined;
  useEffect(() => {
    if (known) tellClock();
  }, [known]);

  const news = atTable ? [] : (mine?.unseen ?? []).filter((medal) => !isShown(medal));
  return (
    <Suspense>
      {news.length > 0 && <Announcement medals={news} onDone={() => setDismissed(news)} />}
    </Suspense>
  );
}
