// The names that the preload, main and the renderer must agree on.
export const BRIDGE_NAME = 'expediente';
export const REQUEST_CHANNEL = 'expediente:request';
export const EVENT_CHANNEL = 'expediente:event';

export const APP_SCHEME = 'app';
export const APP_ORIGIN = `${APP_SCHEME}://expediente`;
/** Takes the image's address as `?url=`. */
export const IMAGE_PATH = '/remote-image';
