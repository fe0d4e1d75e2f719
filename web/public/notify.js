// Phones show a page's notification only through a service worker. This one does nothing else.
addEventListener("notificationclick", (event) => {
  const url = event.notification.tag;
  event.notification.close();
  event.waitUntil(
    clients
      .matchAll({ type: "window", includeUncontrolled: true })
      .then((tabs) => tabs.find((tab) => tab.url === url)?.focus() ?? clients.openWindow(url)),
  );
});
