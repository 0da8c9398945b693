// The bundle signatures.js: BIP 340 for game/browser/signatures.py. WebCrypto's is asynchronous.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { hashes, schnorr } from "@noble/secp256k1";

hashes.sha256 = sha256;
const digest = (text) => sha256(utf8ToBytes(text));

export const publicKey = (secret) => bytesToHex(schnorr.getPublicKey(digest(secret)));

export const sign = (secret, text) => bytesToHex(schnorr.sign(digest(text), digest(secret)));

export function verify(key, text, signature) {
  try {
    return schnorr.verify(hexToBytes(signature), digest(text), hexToBytes(key));
  } catch {
    return false;
  }
}
