import { percentile } from './load.ts';

const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Figures from several rounds, as a Markdown table of each one's median and range. */
export class Sheet {
  readonly #rows = new Map<string, Map<string, number[]>>();

  add(column: string, figures: Record<string, number>): void {
    for (const [name, figure] of Object.entries(figures)) {
      const row = this.#rows.get(name) ?? new Map<string, number[]>();
      this.#rows.set(name, row.set(column, [...(row.get(column) ?? []), figure]));
      console.error(`${column}: ${name}: ${digits.format(figure)}`);
    }
  }

  toString(): string {
    const columns = [...new Set([...this.#rows.values()].flatMap((row) => [...row.keys()]))];
    const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
    const rows = [...this.#rows].map(([name, row]) =>
      line([name, ...columns.map((column) => cell(row.get(column)))]),
    );
    return [line(['', ...columns]), `|${'---|'.repeat(columns.length + 1)}`, ...rows].join('\n');
  }
}

function cell(figures: number[] = []): string {
  if (figures.length === 0) return '';
  const sorted = figures.toSorted((a, b) => a - b);
  const [least, median, most] = [0, 0.5, 1].map((share) =>
    digits.format(percentile(sorted, share)),
  );
  return least === most ? `${median}` : `${median} (${least} to ${most})`;
}
