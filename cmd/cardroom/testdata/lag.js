// Holds back each live view for some milliseconds, and each answer for half as long, as a poor line would.
(lag) => {
  const listen = EventSource.prototype.addEventListener;
  EventSource.prototype.addEventListener = function (type, listener) {
    const deliver = (event) => this.readyState !== EventSource.CLOSED && listener(event);
    listen.call(this, type, (event) => setTimeout(deliver, lag, event));
  };

  const promptFetch = fetch;
  window.fetch = async (...request) => {
    const response = await promptFetch(...request);
    await new Promise((resume) => setTimeout(resume, lag / 2));
    return response;
  };
};
