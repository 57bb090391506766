import { useInfiniteQuery } from '@tanstack/react-query';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../app/Loaded';
import { Button, Empty } from '../../ui';
import styles from './Records.module.css';
import { GOLD_KEY } from './stock';

/** `next` is what to ask for the page after this one. */
export function usePages<Row>(
  key: string[],
  page: (before?: string) => Promise<{ rows: Row[]; next?: string }>,
) {
  return useInfiniteQuery({
    queryKey: [GOLD_KEY, ...key],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam }) => page(pageParam),
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ rows }) => rows),
  });
}

interface PagedListProps<Row> {
  list: ReturnType<typeof usePages<Row>>;
  empty: string;
  children(row: Row): ReactNode;
}

export function PagedList<Row>({ list, empty, children }: PagedListProps<Row>) {
  const { t } = useTranslation('shop');
  return (
    <>
      <Loaded query={list}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon={Coins} text={empty} />
          ) : (
            <ol className={styles.rows}>{rows.map((row) => children(row))}</ol>
          )
        }
      </Loaded>
      {list.hasNextPage && (
        <Button disabled={list.isFetching} onClick={() => void list.fetchNextPage()}>
          {t('earlier')}
        </Button>
      )}
    </>
  );
}
