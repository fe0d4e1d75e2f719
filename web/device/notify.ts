/** Its scope holds no page, so the worker never stands between the site and the network. */
const register = (): Promise<ServiceWorkerRegistration> =>
  navigator.serviceWorker.register("/notify.js", { scope: "/notify/" });

/** Gives whether the player allowed it. */
export async function askToNotify(): Promise<boolean> {
  const allowed = (await Notification.requestPermission()) === "granted";
  if (allowed) await register();
  return allowed;
}

/** One notification for each room, which goes when its tab is looked at. */
export async function notify(title: string, body?: string): Promise<void> {
  if (Notification.permission !== "granted") return;
  const worker = await register();
  const tag = location.href;
  const clear = async (): Promise<void> => {
    for (const shown of await worker.getNotifications({ tag })) shown.close();
  };
  await worker.showNotification(title, { body, tag, icon: "/icon.svg" });
  if (document.hidden) document.addEventListener("visibilitychange", clear, { once: true });
  else await clear();
}
