// The script of the sandbox's frame. The frame has no origin, so it has none of the site's storage and cannot reach the
// page, and its policy forbids all requests. The worker that it starts inherits both. Programs run only in that worker.

self.onmessage = ({ source, data: [script, setup], ports: [page] }) => {
  if (source === parent) {
    self.onmessage = null;
    const worker = new Worker(URL.createObjectURL(script));
    worker.onerror = () => page.postMessage("died");
    worker.onmessage = ({ data }) => page.postMessage(data);
    worker.postMessage(setup);
    page.onmessage = ({ data }) => worker.postMessage(data);
  }
};
