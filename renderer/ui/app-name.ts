export const APP_NAME = 'Tilewright';
