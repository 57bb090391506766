import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useMembership } from '../api/community';
import { usePreferences } from '../ui/preferences';
import styles from './Directory.module.css';
import { GROUPS, SECTIONS } from './sections';

/** Every section that is open to the visitor, by group. */
export default function Directory({ onGo }: { onGo?(): void }) {
  const { t } = useTranslation('app');
  const { language } = usePreferences();
  const role = useMembership().data?.role;
  const open = SECTIONS.filter(
    (section) => !section.for || [section.for, 'operator'].includes(role ?? ''),
  );
  return (
    <div className={styles.directory}>
      {GROUPS.filter((group) => open.some((section) => section.group === group)).map((group) => (
        <section key={group}>
          <h3>{t(`nav.groups.${group}`)}</h3>
          <ul>
            {open
              .filter((section) => section.group === group)
              .map(({ to, icon: Icon, name, about }) => (
                <li key={to}>
                  <Link to={to} onClick={onGo}>
                    <Icon aria-hidden size={22} />
                    <strong>{name[language]}</strong>
                    <span>{about[language]}</span>
                  </Link>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
