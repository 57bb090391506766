import { Flag } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useGameModule } from '../../games/catalog';
import { Button, Dialog, Icon, Loading } from '../../ui';
import { actOrExplain, type RoomProps } from './seating';

/** What a seat plays as, in games that offer a choice. */
export function PickButton({
  game,
  room,
  seat,
  editable,
}: RoomProps & { seat: number; editable: boolean }) {
  const { t } = useTranslation('room');
  const [open, setOpen] = useState(false);
  const pick = room.seats[seat]?.pick;
  const name = pick ? (
    <Suspense fallback="…">
      <PickName game={game} room={room} pick={pick} />
    </Suspense>
  ) : null;
  if (!editable)
    return (
      name && (
        <p>
          <Icon of={Flag} size="1em" />
          {name}
        </p>
      )
    );
  return (
    <>
      <Button size="small" icon={Flag} onClick={() => setOpen(true)}>
        {name ?? t('pick')}
      </Button>
      <Dialog open={open} size="wide" title={t('pick')} onClose={() => setOpen(false)}>
        <Suspense fallback={<Loading />}>
          <Picker game={game} room={room} seat={seat} onPicked={() => setOpen(false)} />
        </Suspense>
      </Dialog>
    </>
  );
}

function PickName({ game, room, pick }: RoomProps & { pick: string }) {
  const module = useGameModule(game.entry);
  return module.PickName ? <module.PickName options={room.options} pick={pick} /> : pick;
}

function Picker({ game, room, seat, onPicked }: RoomProps & { seat: number; onPicked(): void }) {
  const module = useGameModule(game.entry);
  const takenByOthers = room.seats.map((other, index) => index !== seat && other.pick);
  const choose = async (pick: string | null) => {
    if (await actOrExplain(room, { type: 'pick', seat, pick })) onPicked();
  };
  return (
    module.Picker && (
      <module.Picker
        options={room.options}
        picks={room.picks.filter((pick) => !takenByOthers.includes(pick))}
        value={room.seats[seat]?.pick ?? null}
        onPick={(pick) => void choose(pick)}
      />
    )
  );
}
