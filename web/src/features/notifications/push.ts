/** This browser's Web Push subscription. */
import { answerOf, api } from '../../api/client';
import { registerWorker, workerScope } from '../phone/register';
import { pushOwner } from './pushOwner';

export type PushObstacle = 'plainHttp' | 'homeScreen' | 'unsupported' | 'denied';

export function pushObstacle(): PushObstacle | null {
  if (!isSecureContext) return 'plainHttp';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    // Only Safari on iOS has this property, and it is false in a plain tab.
    const inTab = (navigator as { standalone?: boolean }).standalone === false;
    return inTab ? 'homeScreen' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'denied' : null;
}

async function startWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await registerWorker();
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== 'redundant')
    await new Promise((changed) =>
      starting.addEventListener('statechange', changed, { once: true }),
    );
  return registration;
}

async function subscribe(user: string): Promise<void> {
  const { pushManager } = await startWorker();
  const { push_key } = await answerOf(api.GET('/api/me/community'));
  const options = { userVisibleOnly: true, applicationServerKey: push_key };
  const subscription = await pushManager.subscribe(options).catch(async (error: unknown) => {
    // One that was made for another key of the site stands in the way.
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return pushManager.subscribe(options);
  });
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  await answerOf(api.PUT('/api/push', { body: { endpoint, keys: { p256dh, auth } } }));
  pushOwner.set(user);
}

/** Call it straight from a tap, or browsers do not ask for permission. */
export async function enablePush(user: string): Promise<void> {
  if ((await Notification.requestPermission()) === 'granted') await subscribe(user);
}

/** For someone who has signed out, the server learns of it from the push service. */
export async function disablePush(user: string | undefined): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration(workerScope);
  const subscription = await registration?.pushManager.getSubscription();
  const mine = pushOwner.get() === user;
  await subscription?.unsubscribe();
  pushOwner.set(null);
  if (subscription && mine)
    await answerOf(api.DELETE('/api/push', { body: { endpoint: subscription.endpoint } }));
}

/** Renews the worker and the subscription, or ends them if their owner is no longer signed in. */
export function keepPush(user: string | undefined): Promise<void> {
  const holds = user === pushOwner.get() && Notification.permission === 'granted';
  return holds ? subscribe(user) : disablePush(user);
}
