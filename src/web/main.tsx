import { render } from 'preact';
import { enableSoundOnFirstGesture } from './audio/sound.ts';
import { learnLayout } from './input/caps.ts';
import { followDevice } from './input/device.ts';
import { followGamepads } from './input/gamepad.ts';
import { App } from './shell/app.tsx';
import { prepareForOffline } from './shell/offline.ts';
import { applyPalette } from './ui/colours.ts';
import { keepInterfaceScaled } from './ui/scale.ts';
import './ui/base.css';

keepInterfaceScaled();
applyPalette();
followDevice();
followGamepads();
learnLayout();
prepareForOffline();
enableSoundOnFirstGesture();
render(<App />, document.getElementById('app')!);
