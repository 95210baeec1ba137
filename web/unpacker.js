// A worker that unpacks one file, so that the memory which that takes goes when it does.

import start, { unpack } from "./gloam_unpack.js";

onmessage = async ({ data }) => {
  try {
    await start();
    const bytes = unpack(new Uint8Array(data));
    postMessage({ bytes }, [bytes.buffer]);
  } catch (error) {
    postMessage({ error });
  }
  close();
};
