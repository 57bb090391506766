import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import type { Server } from './server';

const KEY = 'sk_test_stand_in';
const SECRET = 'whsec_stand_in';

/**
 * Stands in for Stripe's API and its payment page, for one order. The router tests have a stricter stand-in; this one
 * is for what the buyer sees.
 */
export class Checkout {
  readonly #site: Server;
  #form = new URLSearchParams();
  #paid = false;
  readonly #api = createServer((request, response) => {
    void text(request).then((body) => {
      if (request.method === 'POST') this.#form = new URLSearchParams(body);
      response.statusCode = request.headers.authorization === `Bearer ${KEY}` ? 200 : 401;
      response.end(JSON.stringify(this.session));
    });
  });

  constructor(site: Server) {
    this.#site = site;
  }

  get session() {
    return {
      id: 'cs_test_1',
      // No request may leave the site, so the page is made up in the browser at one of its addresses.
      url: `${this.#site.url}checkout`,
      status: this.#paid ? 'complete' : 'open',
      payment_status: this.#paid ? 'paid' : 'unpaid',
      payment_intent: this.#paid ? 'pi_1' : null,
    };
  }

  /** Starts the site again, selling gold through this. */
  async start(): Promise<void> {
    await once(this.#api.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(this.#api.address() as AddressInfo).port}`;
    await this.#site.restart({
      flags: ['--stripe-url', url, '--gold-packs', '500:199,1500:499,4000:999'],
      env: { PARLOR_STRIPE_KEY: KEY, PARLOR_STRIPE_WEBHOOK_SECRET: SECRET },
    });
  }

  /** Whoever reaches the payment page has paid, and can follow its link back. */
  async serveTo(page: Page): Promise<void> {
    await page.route(this.session.url, (route) => {
      this.#paid = true;
      const price = this.#form.get('line_items[0][price_data][unit_amount]');
      const body = `<a href="${this.#form.get('success_url')}">Paid ${price}</a>`;
      return route.fulfill({ contentType: 'text/html', body });
    });
  }

  /** Sends an event, and gives the status of the answer. */
  async tell(type: string, object: object): Promise<number> {
    const body = JSON.stringify({ type, data: { object } });
    const time = Math.floor(Date.now() / 1000);
    const hex = createHmac('sha256', SECRET).update(`${time}.${body}`).digest('hex');
    const headers = { 'Stripe-Signature': `t=${time},v1=${hex}` };
    return (await fetch(`${this.#site.url}api/stripe/webhook`, { method: 'POST', headers, body }))
      .status;
  }

  dispose(): void {
    this.#api.close().closeAllConnections();
  }
}
