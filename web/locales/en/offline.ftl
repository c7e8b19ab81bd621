## Offline use

offline-badge = Ready offline
offline-ready = Ready offline: this device has the whole site.
offline-preparing = Not ready offline yet: the site is still being saved to this device.
offline-unavailable = Here the site works only while it can reach its server.
fault-outdated = The site has been updated since this tab was opened. Reload the page to go on.

## Browsers inside other apps

download-help-title = No file?
download-help = Browsers inside apps such as Zalo and Facebook often cannot save files. If yours did not arrive, choose “Open in browser” in the app’s menu, or copy the link into Chrome, and download it there.
download-help-copy = Copy this page’s link
