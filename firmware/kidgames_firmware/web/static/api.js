// Talking to the box: requests, and the stream of its state, which reconnects by itself.

import { tell } from "./dialogs.js";
import { capital } from "./dom.js";

// The box says that it is alive every 10 s.
const SILENCE_MS = 25000;
const RETRY_MS = 1000;

// Resolves to the box's answer; or says why there is none, and resolves to null.
export async function call(method, path, content) {
  const body = content instanceof Blob ? content : JSON.stringify(content);
  let why = "The box did not answer. Check that it is on, and that this phone is on its Wi-Fi.";
  try {
    const response = await fetch(`/api/${path}`, { method, body });
    if (response.status === 401) return unpaired();
    const answer = await response.json();
    if (response.ok) return answer;
    why = capital(answer.error);
  } catch (error) {
    console.warn(error);
  }
  tell("That did not work", why);
  return null;
}

function unpaired() {
  location.reload();
  return null;
}

export function watch(onState, onLost) {
  let stream, timer;

  function after(ms, action) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function connect() {
    stream?.close();
    clearTimeout(timer);
    // A hidden tab gives its stream up, for the sake of a small Pi and the phone's battery.
    if (document.hidden) return;
    const alive = () => after(SILENCE_MS, lost);
    stream = new EventSource("/api/events");
    stream.addEventListener("alive", alive);
    stream.onerror = lost;
    stream.onmessage = ({ data }) => {
      alive();
      onState(JSON.parse(data));
    };
    alive();
  }

  function lost() {
    stream.close();
    onLost();
    after(RETRY_MS, connect);
    // A stream does not say why it failed.
    fetch("/api/status").then((response) => response.status === 401 && unpaired(), () => {});
  }

  document.addEventListener("visibilitychange", connect);
  connect();
}
