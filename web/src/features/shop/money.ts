/** Stripe counts these in whole units or in thousandths, and all others in hundredths. */
const WHOLE = 'bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf'.split(' ');
const THOUSANDTHS = 'bhd jod kwd omr tnd'.split(' ');

/** A price in a currency's smallest unit, as people write it. */
export function moneyText(price: number, currency: string, language: string): string {
  const decimals = WHOLE.includes(currency) ? 0 : THOUSANDTHS.includes(currency) ? 3 : 2;
  return (price / 10 ** decimals).toLocaleString(language, {
    style: 'currency',
    currency,
    maximumFractionDigits: decimals,
  });
}
