import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '../../api/queries';
import type { Options, OptionSpec, TimeControl } from '../../api/types';
import { useGameModule } from '../../games/catalog';
import { Checkboxes, DraftInput, Row, Section, Select, Stack, Switch } from '../../ui';
import { useControlName } from '../clock/control';
import styles from './OptionsForm.module.css';

interface OptionsProps {
  game: Game;
  options: Options;
  /** Offers only what the game itself has, and nothing that players have made. */
  builtIn?: boolean;
}

/** An option's words, which live with its game. */
function useOptionText(game: Game, { key }: OptionSpec) {
  const { t } = useTranslation(game.id);
  return {
    label: t(`options.${key}.label`, { defaultValue: key }),
    help: t(`options.${key}.help`, { defaultValue: '' }),
    nameOf: (value: unknown) =>
      t(`options.${key}.values.${String(value)}`, { defaultValue: String(value) }),
  };
}

const valueOf = (spec: OptionSpec, options: Options): unknown => options[spec.key] ?? spec.default;

/** A form for any game's options, built from what the server declares. */
export function OptionsForm({
  game,
  options,
  builtIn,
  onChange,
}: OptionsProps & { onChange(options: Options): void }) {
  const { t } = useTranslation('setup');
  const fields = (common: boolean) =>
    game.options
      .filter((spec) => spec.common === common)
      .map((spec) => (
        <OptionField
          key={spec.key}
          game={game}
          spec={spec}
          options={options}
          builtIn={builtIn}
          value={valueOf(spec, options)}
          onChange={(value) => onChange({ ...options, [spec.key]: value })}
        />
      ));
  const rare = fields(false);
  return (
    <>
      {fields(true)}
      {rare.length > 0 && (
        <Section title={t('moreOptions')}>
          <Stack>{rare}</Stack>
        </Section>
      )}
    </>
  );
}

interface OptionProps extends OptionsProps {
  spec: OptionSpec;
  value: unknown;
}

function OptionField({
  game,
  spec,
  options,
  builtIn,
  value,
  onChange,
}: OptionProps & { onChange(value: unknown): void }) {
  const { nameOf, ...text } = useOptionText(game, spec);
  const own = useGameModule(game.entry).ownOptions?.[spec.key];
  switch (spec.kind) {
    case 'toggle':
      return <Switch {...text} checked={value === true} onChange={onChange} />;
    case 'number': {
      const commit = (typed: string) => {
        if (typed !== '')
          onChange(Math.min(spec.max, Math.max(spec.min, Math.round(Number(typed)))));
      };
      return (
        <Row {...text}>
          {(attributes) => (
            <DraftInput
              type="number"
              min={spec.min}
              max={spec.max}
              title={`${spec.min}–${spec.max}`}
              value={String(value ?? '')}
              onCommit={commit}
              {...attributes}
            />
          )}
        </Row>
      );
    }
    case 'choice':
      return (
        <Row {...text}>
          {(attributes) => (
            <Select
              value={String(value)}
              onChange={(event) => onChange(event.target.value)}
              {...attributes}
            >
              {own ? (
                <own.Values values={spec.values} value={String(value)} {...{ options, builtIn }} />
              ) : (
                spec.values.map((choice) => (
                  <option key={choice} value={choice}>
                    {nameOf(choice)}
                  </option>
                ))
              )}
            </Select>
          )}
        </Row>
      );
    case 'choices':
      return (
        <Checkboxes<unknown>
          {...text}
          options={spec.values.map((choice) => ({ value: choice, label: nameOf(choice) }))}
          values={Array.isArray(value) ? value : []}
          onChange={onChange}
        />
      );
  }
}

/** The rules of a table at a glance: the main options, and any other that was changed. */
export function OptionsSummary({
  game,
  options,
  clock,
}: OptionsProps & { clock: TimeControl | null }) {
  const { t } = useTranslation('clock');
  const nameOf = useControlName();
  const changed = (spec: OptionSpec) =>
    JSON.stringify(valueOf(spec, options)) !== JSON.stringify(spec.default);
  return (
    <dl className={styles.summary}>
      <div>
        <dt>{t('label')}</dt>
        <dd>{nameOf(clock)}</dd>
      </div>
      {game.options
        .filter((spec) => spec.common || changed(spec))
        .map((spec) => (
          <OptionLine key={spec.key} {...{ game, spec, options }} value={valueOf(spec, options)} />
        ))}
    </dl>
  );
}

function OptionLine({ game, spec, options, value }: OptionProps) {
  const { t } = useTranslation('setup');
  const { label, nameOf } = useOptionText(game, spec);
  const own = useGameModule(game.entry).ownOptions?.[spec.key];
  const names =
    own && spec.kind === 'choice' ? (
      <Suspense>
        <own.Name values={spec.values} value={String(value)} options={options} />
      </Suspense>
    ) : (
      [value].flat().map(nameOf).join(t('comma'))
    );
  return (
    <div>
      <dt>{label}</dt>
      <dd>{spec.kind === 'toggle' ? t(value ? 'on' : 'off') : names || t('none')}</dd>
    </div>
  );
}
