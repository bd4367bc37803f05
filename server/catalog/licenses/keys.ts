import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import type { Keyring } from '../../core/keyring';

const newKey = (): Buffer =>
  Buffer.from(generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }));

/** The installation's private key. On first use it comes from `create`. */
export const signingKey = (keys: Keyring, create = newKey): KeyObject =>
  createPrivateKey(keys.get('licenses', create));

export const publicKeyText = (privateKey: KeyObject): string =>
  createPublicKey(privateKey).export({ type: 'spki', format: 'pem' }).toString();
