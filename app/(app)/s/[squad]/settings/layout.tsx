export { SettingsFrame as default } from '@/components/shell/settings-frame';
