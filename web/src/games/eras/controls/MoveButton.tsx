import { type ComponentProps, useState } from 'react';
import { Button } from '../../../ui';
import { useTable } from '../board/table';

interface MoveButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  onPress(): void;
  /** Asked in the button's place before the move is made, whatever the player's settings. */
  warning?: string;
}

/** A button whose one press would make a move with nothing chosen first, so it may ask for a second. */
export function MoveButton({ onPress, warning, children, variant, ...rest }: MoveButtonProps) {
  const { confirmMoves, words, seq } = useTable();
  const [armedAt, arm] = useState<number | null>(null);
  const question = warning ?? (confirmMoves ? words.t('confirm') : null);
  const armed = question !== null && armedAt === seq;
  return (
    <Button
      {...rest}
      variant={armed ? 'danger' : variant}
      onBlur={() => arm(null)}
      onClick={() => (question === null || armed ? onPress() : arm(seq))}
    >
      {armed ? question : children}
    </Button>
  );
}
