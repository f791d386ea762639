// eslint-disable-next-line lingui/no-unlocalized-strings -- the same in every language
export const APP_NAME = 'Tilewright';
