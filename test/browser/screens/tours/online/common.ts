import { test } from '../../../page.ts';

export const baseURL = () => test.info().project.use.baseURL;
export const inPanel = (page, title) => page.getByRole('region', { name: title, exact: true });
export const openMenu = ({ press }) => press(/Menu$/, 'Escape');
