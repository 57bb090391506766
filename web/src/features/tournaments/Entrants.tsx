import { UserRoundX, UsersRound } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '../../api/community';
import { Block, Button, Confirm, Empty, IconButton } from '../../ui';
import { PersonLink } from '../ratings/PersonLink';
import { isFinished, type Tournament, useTournamentActions } from './api';
import styles from './TournamentPage.module.css';

export function Entrants({ tournament, isHost }: { tournament: Tournament; isHost: boolean }) {
  const { t } = useTranslation('tournaments');
  const { id, entrants, entered, capacity, settings, stage, me, host } = tournament;
  const { busy, enter, remove } = useTournamentActions(id);
  const [removing, setRemoving] = useState<Person | null>(null);
  const sides = [...new Set(entrants.map(({ side }) => side))];
  const mySide = me === null ? undefined : entrants[me]?.side;
  const teamSize = settings.fixed_teams && stage === 'sign_up' ? settings.camps[0]?.length : 1;
  const mayRemove = isHost && !isFinished(tournament);

  return (
    <Block title={t('entrants')} aside={<span>{t('places', { entered, capacity })}</span>}>
      {sides.length === 0 ? (
        <Empty icon={UsersRound} text={t('nobody')} />
      ) : (
        <ul className={styles.entrants}>
          {sides.map((side) => {
            const members = entrants.filter((entrant) => entrant.side === side);
            const partner = members.length < (teamSize ?? 1) && members[0]?.user;
            return (
              <li key={side}>
                {members.map(({ user, out }, index) => (
                  <div key={index}>
                    <PersonLink person={user} />
                    {out && <small>{t(`out.${out}`)}</small>}
                    {mayRemove && user.name && user.id !== host?.id && out !== 'removed' && (
                      <IconButton
                        size="small"
                        icon={UserRoundX}
                        label={t('remove.label', { name: user.name })}
                        onClick={() => setRemoving(user)}
                      />
                    )}
                  </div>
                ))}
                {partner &&
                  (side === mySide ? (
                    <small>{t('needsPartner')}</small>
                  ) : (
                    <Button size="small" disabled={busy} onClick={() => enter(partner.id)}>
                      {t('partner', { name: partner.name })}
                    </Button>
                  ))}
              </li>
            );
          })}
        </ul>
      )}
      {removing && (
        <Confirm
          title={t('remove.label', { name: removing.name })}
          text={t('remove.text')}
          action={t('remove.action')}
          onConfirm={() => remove(removing.id)}
          onClose={() => setRemoving(null)}
        />
      )}
    </Block>
  );
}
