// End-to-end encryption between two keys: NIP-44's key agreement, then XChaCha20-Poly1305.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce, utf8ToBytes } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { base64 } from "@scure/base";
import { getConversationKey } from "nostr-tools/nip44";
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";

// So that a length does not tell how many digits the cards of a hand have.
const BLOCK_BYTES = 512;
const LENGTH_BYTES = 4;

export function newKeys() {
  const secret = generateSecretKey();
  return { secret, public: getPublicKey(secret) };
}

/**
 * Each direction has a key of its own. The channel goes into both, so a relay, which does not know
 * it, cannot open a tunnel either. Throws if `theirs` is no key.
 */
export function sealing(ours, theirs, channel, label) {
  const shared = getConversationKey(ours.secret, theirs);
  const cipherOf = (sender) => {
    const key = hkdf(sha256, shared, utf8ToBytes(channel), utf8ToBytes(`${label} ${sender}`), 32);
    return managedNonce(xchacha20poly1305)(key);
  };
  const [outward, inward] = [cipherOf(ours.public), cipherOf(theirs)];
  return {
    seal(bytes) {
      const blocks = Math.ceil((LENGTH_BYTES + bytes.length) / BLOCK_BYTES);
      const padded = new Uint8Array(blocks * BLOCK_BYTES);
      new DataView(padded.buffer).setUint32(0, bytes.length);
      padded.set(bytes, LENGTH_BYTES);
      return base64.encode(outward.encrypt(padded));
    },

    /** Throws if it was not sealed for us. */
    open(text) {
      const padded = inward.decrypt(base64.decode(text));
      const length = new DataView(padded.buffer, padded.byteOffset).getUint32(0);
      return padded.slice(LENGTH_BYTES, LENGTH_BYTES + length);
    },
  };
}
