// Loads the game into the page's canvas, and does for it what only a script can.
// `game/client/src/launch/browser/page.rs` declares the members of `gloam` that the game calls.

const canvas = document.getElementById("gloam");
const cover = document.getElementById("cover");
const [bar, words, reload] = ["progress", "p", "button"].map((tag) => cover.querySelector(tag));
const readers = [];

window.gloam = {
  address: () => location.href,
  isPhone: () => matchMedia("(pointer: coarse)").matches,
  ready() {
    cover.hidden = reload.hidden;
    canvas.focus();
  },
  fail: (reason) => stop(`Gloam has stopped. ${reason}`),
  end(json) {
    gloam.report = JSON.parse(json);
    stop(gloam.report.error ?? `The run is over, after ${gloam.report.frames} frames.`);
  },
  read: () => new Promise((resolve) => readers.push(resolve)),
  isReading: () => readers.length > 0,
  answer: (json) => readers.splice(0).forEach((resolve) => resolve(JSON.parse(json))),
};

/** Covers the game with a message. The first one stands, since later ones follow from it. */
function stop(message) {
  if (!reload.hidden) return;
  words.textContent = message;
  [cover.hidden, bar.hidden, reload.hidden] = [false, true, false];
  document.exitPointerLock?.();
}

/** What this browser lacks, in words for its user. */
function lack() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  if (!window.WebAssembly) return "Gloam needs WebAssembly, which this browser has turned off.";
  if (!context) return "Gloam needs WebGL2. Turn on graphics acceleration, or try another browser.";
  if (location.hash.length > 1 && !window.RTCPeerConnection) {
    return "Joining a friend needs WebRTC, which this browser or one of its extensions has turned off.";
  }
}

/** The game's packed code, with the bar following it as it comes. */
async function download() {
  const response = await fetch("gloam.wasm.zst");
  if (!response.ok) throw new Error(`its download failed with status ${response.status}`);
  const count = (chunk, stream) => {
    bar.value += chunk.length;
    stream.enqueue(chunk);
  };
  const body = response.body.pipeThrough(new TransformStream({ transform: count }));
  return new Response(body).arrayBuffer();
}

function unpack(packed) {
  const worker = new Worker("unpacker.js", { type: "module" });
  worker.postMessage(packed, [packed]);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.bytes));
    worker.onerror = () => reject(new Error("its unpacker did not load"));
  });
}

/** A browser holds back sound until a gesture, and the game makes its context long before one. */
function soundOnFirstGesture() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      gloam.sound = this;
    }
  };
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => gloam.sound?.resume(), { capture: true });
  }
}

/** The mouse is only given on a gesture, and Escape takes it back without telling the game. */
function holdMouseInPlay() {
  const isWanted = () => canvas.style.cursor === "none";
  canvas.addEventListener("click", () => {
    if (isWanted() && !document.pointerLockElement) canvas.requestPointerLock();
  });
  document.addEventListener("pointerlockchange", () => {
    if (document.pointerLockElement || !isWanted() || !document.hasFocus()) return;
    for (const type of ["keydown", "keyup"]) {
      canvas.dispatchEvent(new KeyboardEvent(type, { code: "Escape", key: "Escape" }));
    }
  });
}

/** A page from a friend's computer is not served over HTTPS, and so has no clipboard. */
function offerClipboard() {
  navigator.clipboard ??= {
    readText: async () => prompt("Paste here") ?? "",
    async writeText(text) {
      const fill = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
      };
      addEventListener("copy", fill, { once: true });
      document.execCommand("copy");
    },
  };
}

async function start() {
  const lacking = lack();
  if (lacking) return stop(lacking);
  soundOnFirstGesture();
  holdMouseInPlay();
  offerClipboard();
  const [{ default: run }, packed] = await Promise.all([import("./gloam.js"), download()]);
  if (reload.hidden) words.textContent = "Lighting the lanterns";
  await run({ module_or_path: await unpack(packed) });
}

reload.addEventListener("click", () => location.reload());
addEventListener("hashchange", () => location.reload());
canvas.addEventListener("webglcontextlost", () => stop("The browser has taken its graphics card back."));
// See `game/store/src/browser.rs`.
addEventListener("storage", ({ key }) => {
  if (key === "gloam-owner") stop("Gloam is open in another tab, which now has your saves.");
});
start().catch((error) => stop(`Gloam could not start: ${error.message}`));
