import { RotateCw, TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/Button';
import { Empty } from '../ui/Page';
import styles from './Site.module.css';

interface Props {
  /** When this changes, the children get another try. */
  resetKey?: unknown;
  children: ReactNode;
}

/** Keeps a fault in one part, or a script that failed to arrive, from blanking the page. */
export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidUpdate(previous: Props) {
    if (this.state.failed && previous.resetKey !== this.props.resetKey)
      this.setState({ failed: false });
  }

  override render() {
    return this.state.failed ? <Fault /> : this.props.children;
  }
}

function Fault() {
  const { t } = useTranslation('app');
  return (
    <div role="alert" className={styles.fault} data-fault>
      <Empty icon={TriangleAlert} text={t('fault')}>
        <Button variant="primary" icon={RotateCw} onClick={() => location.reload()}>
          {t('reload')}
        </Button>
      </Empty>
    </div>
  );
}
